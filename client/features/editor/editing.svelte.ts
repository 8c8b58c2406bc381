import { formatWith, withDefaults } from '#shared/base/format.ts';
import { sameJson } from '#shared/base/json.ts';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { Remembered } from '#client/browser/remembered.svelte.ts';
import type { BuilderProps, Draft } from './draft.ts';
import { merge } from './merge.ts';
import { mergeKit } from './merge-kit.ts';

interface Kept {
  draft: Draft;
  /** The character as it was when the draft began. */
  base?: Draft;
}

/** Version 1 was the draft alone. */
const format = formatWith((draft: Draft): Kept => ({ draft }));

const draftOf = ({ name, colour, portrait, side, sheet }: Draft): Draft => ({ name, colour, portrait, side, sheet });

export const keptDraft = (scope: string, name: string): Remembered<Kept | null> =>
  new Remembered<Kept | null>(`${scope}:draft:${name}`, null, { format });

/** Notes take long to write, so where two people have changed them, both texts stay. */
function withBothNotes(merged: Draft, ...versions: [base: Draft, mine: Draft, theirs: Draft]): Draft {
  const [base = '', mine = '', theirs = ''] = versions.map(({ sheet }) => sheet.notes);
  if (mine === base || theirs === base || theirs.includes(mine.trim())) return merged;
  const added = mine.startsWith(base) && theirs.startsWith(base) ? mine.slice(base.length) : mine;
  return { ...merged, sheet: { ...merged.sheet, notes: `${theirs}\n\n${added.trimStart()}`.trimStart() } };
}

/** A character in the builder: one person's changes, kept on top of whatever anyone else saves meanwhile. */
export class Editing {
  /** The character as it is saved now. */
  readonly saved: Draft;
  readonly editedAt: number | undefined;
  readonly draft: Draft;
  /** Someone else has saved since the draft began. */
  readonly overtaken: boolean;
  /** A draft from an earlier release does not say what it changed, so saving it replaces the whole sheet. */
  readonly replacesAll: boolean;
  readonly #kept: Remembered<Kept | null>;

  constructor(
    { rules, scope = rules.id, draftName = '', latest }: Pick<BuilderProps, 'rules' | 'scope' | 'draftName' | 'latest'>,
    opened: Draft & { id?: string },
  ) {
    const { id } = opened;
    const live = $derived(latest?.());
    // A draft from an earlier release may lack a field that sheets have gained since.
    const whole = (each: Draft): Draft => ({ ...each, sheet: withDefaults(schemasOf(rules).sheet, each.sheet) });

    this.#kept = keptDraft(scope, id ?? draftName);
    this.saved = $derived(draftOf(live ?? opened));
    this.editedAt = $derived(live && (live.editedAt ?? 0));
    this.draft = $derived.by(() => {
      const { draft = this.saved, base = this.saved } = this.#kept.value ?? {};
      const merged = merge(whole(base), whole(draft), this.saved);
      const sheet = { ...merged.sheet, ...mergeKit(base.sheet, draft.sheet, this.saved.sheet) };
      return withBothNotes({ ...merged, sheet }, base, draft, this.saved);
    });
    this.overtaken = $derived(id !== undefined && !sameJson(this.#kept.value?.base ?? this.saved, this.saved));
    this.replacesAll = $derived(id !== undefined && this.#kept.value !== null && !this.#kept.value.base);
  }

  get hasChanges(): boolean {
    return this.#kept.value !== null;
  }

  change(part: Partial<Draft>): void {
    const draft = { ...this.draft, ...part };
    if (sameJson(draft, this.draft)) return;
    this.#kept.value = sameJson(draft, this.saved) ? null : { draft, base: this.saved };
  }

  discard(): void {
    this.#kept.forget();
  }
}
