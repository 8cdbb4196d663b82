import { createWorkerClient } from '../runtime/worker-client.js';

/** One for the process, so that a host's players share one worker. */
export const runJob = createWorkerClient();
