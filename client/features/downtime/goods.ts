import type { Thing } from '#shared/encounter/downtime.ts';
import { isKnown } from '#shared/encounter/fighters.ts';
import { goodsOf } from '#shared/encounter/goods.ts';
import type { FighterView } from '#shared/encounter/model.ts';
import { downtimeOf } from '#shared/rulesets/downtime.ts';
import { capitalised, thingText } from '#shared/text/phrases.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';

/** A veiled fighter's are not known. */
export const thingsOf = ({ rules }: Table, fighter: FighterView | undefined): (Thing & { label: string })[] =>
  (isKnown(fighter) ? goodsOf(downtimeOf(rules), fighter) : []).map((thing) => ({
    ...thing,
    label: capitalised(thingText(t, thing)),
  }));
