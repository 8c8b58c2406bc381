<!-- The latest exchange in two lines, which lie over the map. The whole of it is a tap away. -->
<script lang="ts">
  import { signed } from '#shared/base/words.ts';
  import type { Roll } from '#shared/encounter/model.ts';
  import { plainQuote } from '#shared/text/line.ts';
  import { lineFor } from '#shared/text/lines.ts';
  import { checkText, labelText, modifierText } from '#shared/text/phrases.ts';
  import { isFormatted, plainText } from '#shared/text/rich-text.ts';
  import { targetsText } from '#shared/text/roll-lines.ts';
  import { plain } from '#shared/text/translator.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { sideColour } from '#client/ui/sides.ts';
  import type { Exchange, Highlight } from '../stage/highlight.ts';
  import HighlightMark from '../stage/HighlightMark.svelte';
  import HighlightView from '../stage/HighlightView.svelte';
  import { resultText } from '../stage/result.ts';

  let { highlight }: { highlight: Highlight } = $props();
  let open = $state(false);

  /** Without the colon, a copy's number would run into the total. */
  const totalOf = (name: string, { total }: Roll): string => `${name}:\u00a0${total}`;

  function exchangeWords(exchange: Exchange): { eyebrow?: string; result: string; quote?: string } {
    const { attack, parts, defence, closing } = exchange;
    const who = t('event.attacked', { who: attack.who.name, target: targetsText(t, attack) });
    const results = (parts ?? [exchange]).flatMap((part) => {
      const { hit, damage } = part.outcome ?? {};
      // Several results have to fit on one line.
      if (parts && hit && damage && !part.voided) return [`${part.attack.target.name}: −${damage}`];
      const critical = part.outcome?.critical && t(`detail.critical.${part.outcome.critical}`);
      const text = [critical, resultText(part)].filter(Boolean).join(' ');
      return text ? [parts ? `${part.attack.target.name}: ${text}` : text] : [];
    });
    const awaited = t(
      (parts ?? [exchange]).every((part) => part.defence) ? 'stage.awaitsVerdict' : 'stage.awaitsDefence',
    );
    const last = closing ?? (defence?.text ? defence : attack);
    const quote = plainText(last.text ?? '', isFormatted(last));
    return { eyebrow: `${who} · ${labelText(t, attack.weapon)}`, result: results.join(' · ') || awaited, quote };
  }

  const { eyebrow, result, quote } = $derived.by((): ReturnType<typeof exchangeWords> => {
    if (highlight.kind === 'exchange') return exchangeWords(highlight);
    if (highlight.kind === 'blind') return { result: t('stage.blind') };
    if (highlight.kind === 'single' && highlight.together) {
      const { tests, contest } = highlight.together;
      const totals = tests.map(({ who, roll, outcome, critical }) =>
        [totalOf(who.name, roll), outcome && t(`detail.${outcome}`, { critical })].filter(Boolean).join(' '),
      );
      return {
        eyebrow: contest ? plain(lineFor(t, contest).title) : checkText(t, tests[0]?.check ?? []),
        result: totals.join(' · '),
      };
    }
    if (highlight.kind === 'single') {
      const line = lineFor(t, highlight.event);
      return { eyebrow: plain(line.details[0] ?? []), result: plain(line.title), quote: plainQuote(line) };
    }
    const rolls = highlight.rolls.filter(({ tieBreak }) => !tieBreak).toSorted((a, b) => b.roll.total - a.roll.total);
    return {
      eyebrow: t('term.initiative'),
      result: rolls.map(({ who, roll }) => totalOf(who.name, roll)).join(' · '),
    };
  });
  const rolls = $derived(
    highlight.kind === 'exchange'
      ? [highlight.attack, highlight.defence].flatMap((part) =>
          part?.roll ? { roll: part.roll, side: part.who.side } : [],
        )
      : [],
  );
  /** "d20 (8) +1 +2 +2 cover": only what the map gave or the attacker claimed is named. */
  function sumOf({ dice, situation, modifiers = situation ? [situation] : [], expression }: Roll): string {
    const counted = modifiers.filter(({ cancelled, value }) => !cancelled && value !== 0);
    const added = counted.map((each) =>
      each.kind === 'cover' || each.kind === situation?.kind ? modifierText(t, each) : signed(each.value),
    );
    return [expression ?? `d${dice[0]?.[0]}`, `(${dice.map(([, face]) => face).join(', ')})`, ...added].join(' ');
  }
  const note = $derived(highlight.kind === 'exchange' && !highlight.closing ? highlight.note : undefined);
  const isCritical = $derived(highlight.kind === 'exchange' && highlight.outcome?.critical);
</script>

<div class="banner panel">
  <button type="button" class="grow" title={t('stage.read')} onclick={() => (open = true)}>
    <span class="words grow">
      {#if eyebrow}<span class="eyebrow clip">{eyebrow}</span>{/if}
      <span class={['result number', { drama: isCritical }]}>{result}</span>
      {#if note || quote}
        <span class="post hint">
          <span class={['clip', note ? 'note' : 'quote']}>
            {note ? t('stage.note', { text: plainText(note.text, note.formatted) }) : `“${quote}”`}
          </span>
          <u>{t('map.read')}</u>
        </span>
      {/if}
    </span>
    {#each rolls as { roll, side }, index (index)}
      {#if index > 0}<span class="hint">{t('stage.against')}</span>{/if}
      <span class="roll">
        <span class="total number" style:color={sideColour(side)}>{roll.total}</span>
        <span class="sum hint clip">
          {sumOf(roll)}
        </span>
      </span>
    {/each}
  </button>
  <HighlightMark {highlight} worded={false} />
</div>

{#if open}
  <Dialog title={t('stage.read')} wide onclose={() => (open = false)}><HighlightView {highlight} /></Dialog>
{/if}

<style>
  .banner,
  button {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .banner {
    container: banner / inline-size;
    padding: 0 6px 0 10px;
  }
  button {
    min-height: 46px;
    padding-block: 3px;
  }
  .words,
  .roll {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .eyebrow {
    font-size: 0.6875rem;
  }
  .result {
    display: -webkit-box;
    overflow: hidden;
    font-size: 1rem;
    line-height: 1.15;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .drama {
    color: var(--move);
  }
  .post {
    display: flex;
    gap: 6px;
  }
  u {
    flex: none;
  }
  .note {
    color: var(--secret);
  }
  .quote {
    font-style: italic;
  }
  .roll {
    max-width: 26%;
    text-align: center;
  }
  .total {
    font-size: 1.75rem;
    line-height: 1;
  }
  .sum {
    display: none;
  }
  @container banner (min-width: 600px) {
    button {
      gap: 14px;
      min-height: 80px;
      padding-left: 8px;
    }
    .eyebrow {
      font-size: 0.75rem;
    }
    .result {
      font-size: 1.5rem;
    }
    .total {
      font-size: 2.75rem;
    }
    .sum {
      display: block;
    }
  }
</style>
