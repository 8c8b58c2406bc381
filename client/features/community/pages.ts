// Each part of a community's page has an address: a tab's or a list's name, or a character's or a tournament's id.
import { route } from '#client/browser/route.svelte.ts';

export const queryOf = (page: string): string => (page ? `?page=${page}` : '');

export function turnTo(page: string): void {
  route.turn(queryOf(page));
  scrollTo(0, 0);
}
