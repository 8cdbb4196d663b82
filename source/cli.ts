import { run } from './commands/run.js';
import { localConnection } from './terminal/local.js';

void run(process.argv.slice(2), localConnection()).then((code) => {
  // Standard input may still be open, so the process would not end by itself.
  process.stdout.write('', () => process.exit(code));
});
