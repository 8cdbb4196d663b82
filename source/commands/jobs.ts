import { createWorkerClient } from '../runtime/worker-client.js';

/** The process has one client, so that all of a host's players share one worker thread. */
export const runJob = createWorkerClient();
