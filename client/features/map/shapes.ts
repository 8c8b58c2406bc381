// The terrain as SVG paths, in which a square is one unit.
import { isDoor, type Rows, type Square, terrainAt, terrains, widthOf } from '#shared/map/squares.ts';

export const layers = ['walls', 'gaps', 'specks', 'edges', 'crates', 'braces', 'doors'] as const;
export type Shapes = Record<(typeof layers)[number], string>;

/** A large map is drawn in blocks of this many squares a side, so that a browser can skip those out of view. */
const blockSide = 16;

/** The same few specks on every screen. */
const scatter = (x: number, y: number, salt: number): number => ((x * 73 + y * 151 + salt * 37) ** 2 % 83) / 100 + 0.08;

function doorShape(rows: Rows, x: number, y: number, open: boolean): string {
  const isJamb = (terrain: string): number => Number(terrain === terrains.wall || isDoor(terrain));
  const across = isJamb(terrainAt(rows, x - 1, y)) + isJamb(terrainAt(rows, x + 1, y));
  const liesAcross = across >= isJamb(terrainAt(rows, x, y - 1)) + isJamb(terrainAt(rows, x, y + 1));
  const leaf = (from: number, length: number): string =>
    liesAcross
      ? `M${x + from} ${y + 0.39}h${length}v.22h${-length}z`
      : `M${x + 0.39} ${y + from}v${length}h.22v${-length}z`;
  return open ? leaf(0.04, 0.15) + leaf(0.81, 0.15) : leaf(0.05, 0.9);
}

function addSquare(shapes: Shapes, rows: Rows, x: number, y: number): void {
  const terrain = terrainAt(rows, x, y);
  const whole = `M${x} ${y}h1v1h-1z`;
  if (terrain === terrains.wall) return void (shapes.walls += whole);
  const isWall = (across: number, down: number): boolean => terrainAt(rows, x + across, y + down) === terrains.wall;
  if (isWall(0, -1)) shapes.edges += `M${x} ${y}h1`;
  if (isWall(0, 1)) shapes.edges += `M${x} ${y + 1}h1`;
  if (isWall(-1, 0)) shapes.edges += `M${x} ${y}v1`;
  if (isWall(1, 0)) shapes.edges += `M${x + 1} ${y}v1`;
  if (isDoor(terrain)) shapes.doors += doorShape(rows, x, y, terrain === terrains.openDoor);
  if (terrain === terrains.gap) {
    shapes.gaps += whole;
    for (const salt of [1, 3]) shapes.specks += `M${x + scatter(x, y, salt)} ${y + scatter(y, x, salt + 1)}h.01`;
  }
  if (terrain === terrains.cover) {
    shapes.crates += `M${x + 0.13} ${y + 0.13}h.74v.74h-.74z`;
    shapes.braces += `M${x + 0.25} ${y + 0.25}l.5 .5m0 -.5l-.5 .5`;
  }
}

export function blocksOf(rows: Rows): Shapes[] {
  const blocks: Shapes[] = [];
  const width = widthOf(rows);
  for (let y = 0; y < rows.length; y += 1) {
    for (let x = 0; x < width; x += 1) {
      const index = Math.floor(y / blockSide) * Math.ceil(width / blockSide) + Math.floor(x / blockSide);
      blocks[index] ??= { walls: '', gaps: '', specks: '', edges: '', crates: '', braces: '', doors: '' };
      addSquare(blocks[index], rows, x, y);
    }
  }
  return blocks;
}

export const tiles = (squares: Square[]): string =>
  squares.map(([x, y]) => `M${x + 0.1} ${y + 0.1}h.8v.8h-.8z`).join('');

export const through = (squares: Square[]): string => `M${squares.map(([x, y]) => `${x + 0.5} ${y + 0.5}`).join('L')}`;
