import type { Communities } from './community/communities.ts';
import type { Gate } from './gate.ts';
import type { Metrics } from './metrics.ts';
import type { Reach } from './network.ts';
import type { Tables } from './tables/tables.ts';
import type { TableServices } from './tables/types.ts';

/** What routes and socket handlers need. */
export interface Services extends TableServices {
  tables: Tables;
  communities: Communities;
  gate: Gate;
  /** Only if the operator has asked for them. */
  metrics?: Metrics;
  reach(): Reach;
}
