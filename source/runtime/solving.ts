// Carries out the effects that need a few milliseconds of the solver, which is loaded only now.
import type { Random } from '../engines/contract.js';
import type { Report, SolverEffect } from '../machine/events.js';
import { deduceNotes } from '../machine/notes.js';

export async function askSolver(effect: SolverEffect, random: Random): Promise<Report> {
  if (effect.type === 'ask-rival') {
    const { rivalGuess } = await import('../solver/rival.js');
    const { id, level, size, clues } = effect;
    return { type: 'rival', id, round: clues.length, guess: rivalGuess(level, size, clues, random) };
  }
  const { candidates } = await import('../solver/candidates.js');
  const possible = candidates(effect.size, effect.clues);
  return { type: 'aid', aid: { remaining: possible.length, notes: deduceNotes(effect.size, possible) } };
}
