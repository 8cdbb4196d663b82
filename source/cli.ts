import { run } from './commands/run.js';
import { localConnection } from './terminal/local.js';

const lingerMs = 500;

void run(process.argv.slice(2), localConnection()).then((code) => {
  // `process.exit` would skip the SQLite addon's clean-up, and so leave its write-ahead log behind.
  process.exitCode = code;
  process.stdin.destroy();
  // Once the output has been taken, nothing else may keep the process for long.
  process.stdout.write('', () => setTimeout(process.exit, lingerMs, code).unref());
});
