import { computerCommand, computersPrompt } from '#shared/computer/play.ts';
import { loadTranslator } from '#shared/text/catalogue.ts';
import type { MemoryTable } from './table.ts';

const t = await loadTranslator('pt-BR');

/** The command that the computer would give now, if it is its move. */
export function computersCommand({ state }: MemoryTable) {
  const prompt = computersPrompt(state);
  const command = prompt && computerCommand(state, prompt, t);
  return command?.type === 'computerMove' ? command : undefined;
}

/** Plays the computer's moves until it is someone else's, and returns them. Each must be accepted. */
export function letComputerPlay(table: MemoryTable, most = 5_000) {
  const moves = [];
  for (let command = computersCommand(table); command && moves.length < most; command = computersCommand(table)) {
    const result = table.run({ kind: 'computer' }, command);
    if (!result.ok) throw new Error(`${JSON.stringify(command.move)} was refused: ${result.code}`);
    moves.push(command.move);
  }
  return moves;
}
