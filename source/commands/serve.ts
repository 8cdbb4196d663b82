import type { Context } from './context.js';
import type { CommandOf } from './parse.js';

export async function runServe(
  _command: CommandOf<'serve'>,
  _context: Context,
  _run: unknown,
): Promise<number> {
  throw new Error('not written yet');
}
