import type { Dice } from '#shared/encounter/ruleset.ts';
import { CaseProblem } from './format.ts';

/** The dice of one step, each kept for the fighter who rolls it and for what. */
export class Script {
  private faces: { roller: string; kind: string; face: number }[] = [];
  private unused: string[] = [];

  constructor(private readonly nameOf: (id: string) => string) {}

  add(roller: string, kind: string, faces: number | number[] = []) {
    this.faces.push(...[faces].flat().map((face) => ({ roller, kind, face })));
  }

  readonly dice: Dice = (sides, { roller: id = '', kind }) => {
    const roller = this.nameOf(id);
    const index = this.faces.findIndex((each) => each.roller === roller && each.kind === kind);
    if (index < 0) throw new CaseProblem(`the script has no die for ${roller}'s ${kind} roll`);
    const [{ face }] = this.faces.splice(index, 1);
    if (!Number.isInteger(face) || face < 1 || face > sides) {
      throw new CaseProblem(`${roller}'s ${kind} die is a d${sides}, which has no face ${face}`);
    }
    return face;
  };

  /** Closes one attack, so that its spare dice cannot serve the next. Returns all that the step has left unused. */
  setAside(): string[] {
    this.unused.push(...this.faces.map(({ roller, kind, face }) => `${roller}'s ${kind} (${face})`));
    this.faces = [];
    return this.unused;
  }
}
