/** Draws one face, from 1 to `sides`. */
export type Draw = (sides: number) => number;

export type Die = [sides: number, face: number];

export interface Proof {
  link: string;
  nonce: string;
  dice: Die[];
  /** The commitment of a fresh chain, when this one has run out. */
  next?: string;
}
