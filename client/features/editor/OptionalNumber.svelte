<script lang="ts">
  interface Props {
    label: string;
    value: number | undefined;
    /** What leaving it empty means. */
    placeholder: string;
    min?: number;
    max: number;
  }

  let { label, value = $bindable(), min = 0, ...rest }: Props = $props();
</script>

<label>
  <span class="label">{label}</span>
  <input
    class="input"
    type="number"
    inputmode="numeric"
    {min}
    bind:value={() => value, (typed) => (value = typed ?? undefined)}
    {...rest}
  />
</label>

<style>
  label {
    width: 120px;
  }
</style>
