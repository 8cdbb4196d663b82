// Hands an analysis, and the retries that it offers, to the worker.

import { moveFor } from '../engines/baseball.js';
import type { GameOf } from '../engines/game.js';
import { modeRules } from '../engines/modes.js';
import type { Report } from '../machine/events.js';
import type { Retry } from '../solver/analysis/analyse.js';
import type { RunJob } from './jobs.js';

/** Reports progress and then the analysis, unless it is stopped first. */
export async function analyse(
  { id, rules, secret, state, mode }: GameOf<'baseball'>,
  runJob: RunJob,
  report: (event: Report) => void,
  signal: AbortSignal,
): Promise<void> {
  const moves = state.clues.slice().map(moveFor).join(' ');
  const game = { rules, secret, moves, chances: modeRules[mode].chances };
  const onProgress = (progress: number): void => report({ type: 'progress', id, progress });
  try {
    report({ type: 'analysed', id, analysis: await runJob('analysis', game, { signal, onProgress }) });
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

export const gradeRetry = async (retry: Retry, runJob: RunJob): Promise<Report> => ({
  type: 'retried',
  index: retry.index,
  tried: { guess: retry.guess, step: await runJob('retry', retry) },
});
