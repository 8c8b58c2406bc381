<script lang="ts">
  import type { RefusalCode } from '#shared/base/keys.ts';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';

  interface Props {
    label: string;
    /** The refusal code that says why it cannot be done now. It stays focusable, and says so when pressed. */
    barred?: RefusalCode;
    primary?: boolean;
    onchoose(): void;
  }

  let { label, barred, primary = false, onchoose }: Props = $props();
</script>

<button
  type="button"
  class={['button', { primary: primary && !barred }]}
  aria-disabled={barred ? true : undefined}
  onclick={() => (barred ? toastRefusal({ code: barred }) : onchoose())}
>
  {label}
</button>
