import type { RulesetId } from '#shared/base/keys.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import { Remembered } from '#client/browser/remembered.svelte.ts';

/** Most people play one system, and need not choose it every time. */
export function lastSystem(): Remembered<RulesetId> {
  const system = new Remembered<RulesetId>('system', 'sons-of-freedom');
  if (!rulesets.some(({ id }) => id === system.value)) system.forget();
  return system;
}
