import { type Line, openLine } from '#client/connection/line.ts';
import { loadScreens, type Screens } from '../table/screens.ts';
import { type Admission, admit } from './admission.ts';

export interface Arrival {
  admission: Admission;
  /** For a key that opens the table itself. Whoever takes it must close its line. */
  opening?: { line: Line; screens: Promise<Screens> };
}

let early: { id: string; arriving: Promise<Arrival> } | undefined;

/** The socket opens while the key is checked, and the screens load while it joins the table. */
async function setOut(id: string): Promise<Arrival> {
  const line = openLine();
  const admission = await admit(id);
  if (!admission.ok || admission.summary.role === 'invitation') {
    line.disconnect();
    return { admission };
  }
  const screens = loadScreens(admission.summary);
  // It may fail before the page is there to say so.
  screens.catch(() => undefined);
  return { admission, opening: { line, screens } };
}

/** For a page that loads at a table's address, and is still waiting for its texts. */
export function arriveEarly(id: string): void {
  early = { id, arriving: setOut(id) };
}

export function arrive(id: string): Promise<Arrival> {
  const arriving = early?.id === id ? early.arriving : setOut(id);
  early = undefined;
  return arriving;
}
