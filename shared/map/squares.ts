// The grid: what each square holds, and how far apart two are.

/** `[x, y]`, from `[0, 0]` at the top left. */
export type Square = [x: number, y: number];

/** A string for each row of squares, with a character for each. */
export type Rows = string[];

export const terrains = { floor: '.', wall: '#', door: '+', openDoor: '/', cover: 'o', gap: '~' } as const;
export type Terrain = (typeof terrains)[keyof typeof terrains];

export const metresPerSquare = 2;

export const widthOf = (rows: Rows): number => rows[0]?.length ?? 0;

/** Tells one map from another, and stays the same while it is painted. */
export const mapLabel = ({ name = '', rows }: { name?: string; rows: Rows }): string =>
  `${widthOf(rows)}x${rows.length} ${name}`;

export const isInside = (rows: Rows, [x, y]: Square): boolean => rows[y]?.[x] !== undefined;

/** Outside the map is wall. */
export const terrainAt = (rows: Rows, x: number, y: number): string => rows[y]?.[x] ?? terrains.wall;

export const blocksSight = (terrain: string): boolean => terrain === terrains.wall || terrain === terrains.door;

export const isDoor = (terrain: string): boolean => terrain === terrains.door || terrain === terrains.openDoor;

export function canEnter(rows: Rows, [x, y]: Square): boolean {
  const terrain = terrainAt(rows, x, y);
  return terrain === terrains.floor || terrain === terrains.openDoor;
}

export const sameSquare = (a: Square | undefined, b: Square | undefined): boolean =>
  a !== undefined && b !== undefined && a[0] === b[0] && a[1] === b[1];

/** A number that stands for a square in sets and maps. */
export const keyOf = ([x, y]: Square): number => y * 1_000 + x;

/** 2 m straight, and 3 m on a diagonal. */
export function metresBetween(a: Square, b: Square): number {
  const [across, down] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  return metresPerSquare * Math.max(across, down) + Math.min(across, down);
}

export const isNear = (a: Square, b: Square): boolean => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1;

/** The eight near squares, the straight ones first. */
export const around = ([x, y]: Square): Square[] => [
  [x + 1, y],
  [x - 1, y],
  [x, y + 1],
  [x, y - 1],
  [x + 1, y + 1],
  [x - 1, y + 1],
  [x + 1, y - 1],
  [x - 1, y - 1],
];

/** A diagonal step cannot cut the corner of a wall or a closed door. */
export const canStep = (rows: Rows, from: Square, to: Square): boolean =>
  isNear(from, to) &&
  canEnter(rows, to) &&
  (from[0] === to[0] ||
    from[1] === to[1] ||
    !(blocksSight(terrainAt(rows, from[0], to[1])) || blocksSight(terrainAt(rows, to[0], from[1]))));

export const squaresOf = (rows: Rows): Square[] => rows.flatMap((row, y) => Array.from(row, (_, x): Square => [x, y]));

/** Squares outside the map are left out. */
export function painted(rows: Rows, squares: Square[], terrain: Terrain): Rows {
  const changed = [...rows];
  for (const [x, y] of squares) {
    const row = changed[y];
    if (row?.[x] !== undefined) changed[y] = row.slice(0, x) + terrain + row.slice(x + 1);
  }
  return changed;
}
