import { parseArgs } from 'node:util';

export const { values: options, positionals: parts } = parseArgs({
  allowPositionals: true,
  options: {
    /** The cli.js of another build, to measure in the same run. */
    beside: { type: 'string' },
    /** For the host: how many play at once. Give it again for another round. */
    players: { type: 'string', multiple: true, default: ['200', '1000'] },
    /** The size of each terminal. */
    size: { type: 'string', default: '80x24' },
  },
});

export const [columns = 80, rows = 24] = options.size.split('x').map(Number);

/** The programs to measure, each with the heading of its column. */
export const builds = [
  { name: 'Strikeball', cli: 'dist/cli.js' },
  ...(options.beside ? [{ name: 'beside', cli: options.beside }] : []),
];
