// The keys of the page's catalogues, as types. Only this file may look up at the floors above, and only for types.
import type { TextKey } from '#shared/base/keys.ts';
import type { Translator } from '#shared/text/translator.ts';
import type alerts from '#client/features/alerts/text/pt-BR.ts';
import type arena from '#client/features/arena/text/pt-BR.ts';
import type audience from '#client/features/audience/text/pt-BR.ts';
import type community from '#client/features/community/text/pt-BR.ts';
import type compendium from '#client/features/compendium/text/pt-BR.ts';
import type downtime from '#client/features/downtime/text/pt-BR.ts';
import type editor from '#client/features/editor/text/pt-BR.ts';
import type exports from '#client/features/export/text/pt-BR.ts';
import type home from '#client/features/home/text/pt-BR.ts';
import type imports from '#client/features/import/text/pt-BR.ts';
import type map from '#client/features/map/text/pt-BR.ts';
import type practice from '#client/features/practice/text/pt-BR.ts';
import type proofs from '#client/features/proofs/text/pt-BR.ts';
import type ranked from '#client/features/ranked/text/pt-BR.ts';
import type rules from '#client/features/rules/text/pt-BR.ts';
import type scene from '#client/features/scene/text/pt-BR.ts';
import type d6Editor from '#client/rulesets/sons-of-freedom/editor/text/pt-BR.ts';
import type d6Rules from '#client/rulesets/sons-of-freedom/rules/text/pt-BR.ts';
import type d6 from '#client/rulesets/sons-of-freedom/text/pt-BR.ts';
import type d20Editor from '#client/rulesets/space-d20/editor/text/pt-BR.ts';
import type d20Rules from '#client/rulesets/space-d20/rules/text/pt-BR.ts';
import type d20 from '#client/rulesets/space-d20/text/pt-BR.ts';
import type onDemand from './on-demand/pt-BR.ts';
import type common from './pt-BR/common.ts';
import type entry from './pt-BR/entry.ts';
import type gm from './pt-BR/gm.ts';
import type table from './pt-BR/table.ts';
import type talk from './pt-BR/talk.ts';

export type PageKey =
  | TextKey
  | keyof typeof alerts
  | keyof typeof arena
  | keyof typeof audience
  | keyof typeof community
  | keyof typeof compendium
  | keyof typeof downtime
  | keyof typeof editor
  | keyof typeof exports
  | keyof typeof home
  | keyof typeof imports
  | keyof typeof map
  | keyof typeof practice
  | keyof typeof proofs
  | keyof typeof ranked
  | keyof typeof rules
  | keyof typeof scene
  | keyof typeof d6Editor
  | keyof typeof d6Rules
  | keyof typeof d6
  | keyof typeof d20Editor
  | keyof typeof d20Rules
  | keyof typeof d20
  | keyof typeof common
  | keyof typeof entry
  | keyof typeof gm
  | keyof typeof onDemand
  | keyof typeof table
  | keyof typeof talk;

export type PageTranslator = Translator<PageKey>;
