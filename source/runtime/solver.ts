// Carries out the effects that need a few milliseconds of the solver, which is loaded only now.
import type { Random } from '../engines/contract.js';
import { deduceNotes } from '../machine/baseball/notes.js';
import type { Report, SolverEffect } from '../machine/events.js';

export async function runSolverEffect(effect: SolverEffect, random: Random): Promise<Report> {
  if (effect.type === 'ask-rival') {
    const { rivalGuess } = await import('../solver/versus.js');
    const { id, level, rules, clues } = effect;
    return { type: 'rival', id, round: clues.length, guess: rivalGuess(level, rules, clues, random) };
  }
  const { candidates, countCandidates, fits } = await import('../solver/candidates.js');
  const { id, rules, clues } = effect;
  if (effect.type === 'count-for-rival')
    return { type: 'counted-for-rival', id, count: countCandidates(rules, clues) };
  const { last } = effect;
  const possible =
    last?.possible.filter((secret) => clues.every((clue) => fits(secret, clue))) ?? candidates(rules, clues);
  const count = { clues: (last?.clues ?? 0) + clues.length, possible, notes: deduceNotes(rules, possible) };
  return { type: 'counted', id, count };
}
