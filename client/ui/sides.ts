export const sideNames = ['A', 'B', 'C', 'D', 'E', 'F'];

/** A side that a bot named freely gets one of the same colours. */
export function sideColour(side: string | undefined): string {
  if (side === undefined) return 'var(--edge)';
  const byName = [...side].reduce((total, letter) => total + letter.charCodeAt(0), 0) % sideNames.length;
  return `var(--side-${(sideNames.includes(side) ? side : sideNames[byName])?.toLowerCase()})`;
}
