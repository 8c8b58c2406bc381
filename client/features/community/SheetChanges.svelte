<script lang="ts">
  import { sayIn } from '#shared/base/words.ts';
  import { changesBetween } from '#shared/community/changes.ts';
  import type { Version } from '#shared/community/records.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import ReloadNotice from '#client/ui/ReloadNotice.svelte';
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';
  import { useCommunity } from './community.svelte.ts';

  /** With nothing before, it lists the whole sheet. */
  let { before, after }: { before?: Version; after: Version } = $props();
  const { rules } = useCommunity();
</script>

{#await changesBetween(rules, sayIn(t.locale), before, after) then changes}
  {#if before}<h3>{t('community.review.changes')}</h3>{/if}
  <dl class="stack tight">
    {#each changes as change (change.label)}
      <div class="change">
        <dt class="label">{change.label}</dt>
        {#each change.before as line, index (index)}<dd>
            <span class="hint">{t('community.review.before')}</span><del>{line}</del>
          </dd>{/each}
        {#each change.after as line, index (index)}{#if before}<dd>
              <span class="hint">{t('community.review.after')}</span><ins>{line}</ins>
            </dd>{:else}<dd class="plain">{line}</dd>{/if}{/each}
      </div>
    {/each}
  </dl>
  {#if changes.length === 0}<p class="hint">{t('community.review.nothing')}</p>{/if}
{:catch}
  <ReloadNotice text={loadFailedText()} />
{/await}

<style>
  .change {
    padding: 8px 12px;
    border-radius: 10px;
    background: var(--raised);
  }
  dd:not(.plain) {
    display: grid;
    grid-template-columns: 48px minmax(0, 1fr);
    align-items: baseline;
    gap: 6px;
  }
  del {
    color: var(--dim);
  }
  ins {
    color: var(--verified);
    font-weight: 600;
    text-decoration: none;
  }
</style>
