import type { RunJob } from './jobs.js';
import type { Analyst } from './world.js';

export const createAnalyst =
  (runJob: RunJob): Analyst =>
  async (job, report, signal) => {
    const onProgress = (progress: number): void => report({ type: 'progress', progress });
    try {
      report({
        type: 'analysed',
        analysis: await runJob('analysis', { ...job, chances: false }, { signal, onProgress }),
      });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  };
