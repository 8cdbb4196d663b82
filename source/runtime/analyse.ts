import type { AnalysisJob, Report } from '../machine/events.js';
import { aceGuesses } from '../solver/ace.js';
import { review } from '../solver/review.js';

/** Seconds of work at worst, so the app runs it in `worker.ts`. */
export function analyse({ secret, clues }: AnalysisJob, report: (event: Report) => void): void {
  let percent = 0;
  const steps = review(secret.length, clues, (done, total) => {
    const reached = Math.floor((100 * done) / total);
    if (reached > percent) report({ type: 'progress', progress: reached / 100 });
    percent = reached;
  });
  report({ type: 'analysed', analysis: { steps, ace: aceGuesses(secret) } });
}
