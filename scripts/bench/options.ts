import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';

export const { values: options, positionals: parts } = parseArgs({
  allowPositionals: true,
  options: {
    /** The cli.js of another build, to measure in the same run. Give it again for a third. */
    beside: { type: 'string', multiple: true, default: [] },
    /** For the host: how many play at once. Give it again for another round. */
    players: { type: 'string', multiple: true, default: ['200', '1000'] },
    /** For the host: players are `together` at the same key of their games, or `apart`. Both unless given. */
    pace: { type: 'string', multiple: true, default: ['apart', 'together'] },
    /** For the host: how many come, guess and go afterwards. */
    visits: { type: 'string', default: '2000' },
    /** The size of each terminal. */
    size: { type: 'string', default: '80x24' },
    /** For the host: how many different sizes the terminals have, from that one up. */
    sizes: { type: 'string', default: '1' },
  },
});

for (const cli of options.beside) {
  if (!statSync(cli).isFile()) throw new Error(`--beside takes a build's cli.js, not ${cli}`);
}

export const [columns = 80, rows = 24] = options.size.split('x').map(Number);

/** Each a column wider than the last, and after 40 of them a row taller. */
export function sizeOf(player: number): { cols: number; rows: number } {
  const step = player % Number(options.sizes);
  return { cols: columns + (step % 40), rows: rows + Math.floor(step / 40) };
}

/** The programs to measure, each with the heading of its column. */
export const builds = [
  { name: 'Strikeball', cli: 'dist/cli.js' },
  ...options.beside.map((cli, index) => ({ name: `beside ${index + 1}`, cli })),
];
