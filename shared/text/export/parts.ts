/** The most characters that phpBB takes in one post, unless a forum has changed it. */
export const forumLimit = 60_000;

const entities: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

/** Counts HTML's marks as escaped, which is how a forum stores them. */
const forumLength = (text: string): number => [...text.replace(/[&"<>]/g, (mark) => entities[mark] ?? mark)].length;

export const fitsForum = (post: string): boolean => forumLength(post) <= forumLimit;

/** The blocks in order, in the fewest groups that each fit a post under this heading. */
export function packed(blocks: string[], heading: string): string[][] {
  const groups: string[][] = [];
  let room = 0;
  for (const block of blocks) {
    const length = forumLength(`\n\n${block}`);
    if (length > room) {
      groups.push([]);
      room = forumLimit - forumLength(heading);
    }
    groups.at(-1)?.push(block);
    room -= length;
  }
  return groups;
}
