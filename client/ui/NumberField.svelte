<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { t } from '../text/locale.svelte.ts';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    hideLabel?: boolean;
  }

  let { label, value = $bindable(), min = -99, max = 99, hideLabel = false }: Props = $props();
  const id = $props.id();

  const step = (by: number): number => (value = Math.max(min, Math.min(max, value + by)));

  function type({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void {
    if (Number.isInteger(valueAsNumber)) value = valueAsNumber;
  }
</script>

<div>
  <label class={hideLabel ? 'visually-hidden' : 'label'} for={id}>{label}</label>
  <div class="stepper">
    <button
      type="button"
      class="button icon"
      tabindex="-1"
      aria-label={t('common.less', { label })}
      onclick={() => step(-1)}
    >
      <Minus size={18} />
    </button>
    <input {id} class="input number" type="number" required {min} {max} {value} oninput={type} />
    <button
      type="button"
      class="button icon"
      tabindex="-1"
      aria-label={t('common.more', { label })}
      onclick={() => step(1)}
    >
      <Plus size={18} />
    </button>
  </div>
</div>

<style>
  .stepper {
    display: flex;
    gap: 4px;
  }
  input {
    width: 54px;
    padding-inline: 2px;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
