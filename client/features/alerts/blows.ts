import type { Who } from '#shared/encounter/events.ts';
import type { TableEvent } from '#shared/table/events.ts';

/** All that befell one fighter in one moment. */
export interface Blow {
  who: Who;
  /** False for a critical defence, which is felt but does no harm. */
  hurt: boolean;
  /** Zero when the viewer may not know it. */
  damage: number;
  critical: boolean;
  fell: boolean;
}

/** An undo or a redo has none of these events, and so no blows. */
export function blowsIn(events: TableEvent[]): Blow[] {
  const blows = new Map<string, Blow>();
  function add(who: Who, damage = 0, { hurt = true, critical = false, fell = false } = {}): void {
    const blow = blows.get(who.id) ?? { who, hurt, damage: 0, critical, fell };
    blow.damage += damage;
    blow.hurt ||= hurt;
    blow.critical ||= critical;
    blow.fell ||= fell;
    blows.set(who.id, blow);
  }

  for (const event of events) {
    if (event.type === 'defended' || (event.type === 'judged' && event.ruling !== 'void')) {
      const { hit = false, critical, damage } = event.outcome ?? {};
      if (hit || critical) add(event.who, damage, { hurt: hit, critical: Boolean(critical) });
    } else if (event.type === 'healthChanged' && event.worse) {
      add(event.who, event.change);
    } else if (event.type === 'overruled') {
      const rise = (event.to ?? 0) - (event.from ?? 0);
      const damage = event.what.kind === 'damage' ? rise : event.what.kind === 'hit-points' ? -rise : 0;
      if (damage > 0) add(event.who, damage);
    } else if (event.type === 'wentDown') {
      add(event.who, 0, { fell: true });
    }
  }
  return [...blows.values()];
}
