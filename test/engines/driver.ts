import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface Size {
  width: number;
  height: number;
}

/** The little that both Firefox and WebKit can be told to do. One is a whole browser, for one person. */
export interface Driver {
  open(address: string): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
}

export interface Engine<D extends Driver = Driver> {
  name: string;
  /** What to install, if it is not there. */
  missing?: string;
  /** The browser is closed when the test ends. */
  launch(size: Size): Promise<D>;
}

export const findProgram = (...names: string[]) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
