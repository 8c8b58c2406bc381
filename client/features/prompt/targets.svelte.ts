import type { FighterId } from '#shared/encounter/model.ts';
import type { Aim } from '#shared/encounter/places.ts';
import type { Option } from '#shared/encounter/ruleset.ts';

/** Whom a form is aimed at. Its owner keeps the single target, since an attack's is remembered. */
export class Targets {
  /** Those ticked for a blast. Until someone is, it is the single target. */
  several = $state<FighterId[]>();

  constructor(
    private readonly single: () => FighterId,
    readonly pick: (id: FighterId) => void,
  ) {}

  aimOf({ targets = [], reach }: Option): Aim {
    const target = targets.find((id) => id === this.single()) ?? targets[0];
    if (!reach?.blast || !target) return { target };
    return { target: undefined, targets: (this.several ?? [target]).filter((id) => targets.includes(id)) };
  }
}
