import { parentPort, workerData } from 'node:worker_threads';
import { analyse } from './analyse.js';

analyse(workerData, (event) => parentPort?.postMessage(event));
