/** The sheet reader's patterns look behind, which Safari does from 16.4. */
export function canReadSheets(): boolean {
  try {
    return new RegExp('(?<=a)b').test('ab');
  } catch {
    return false;
  }
}
