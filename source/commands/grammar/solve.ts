import { startingPoints } from '../../engines/baseball.js';
import { usageError } from '../failure.js';
import type { Grammar } from './grammar.js';
import { between, readDigits, readFlag } from './values.js';

const mostPoints = startingPoints({ size: 5 });

export const solve: Grammar = {
  works: 'locally',
  usage: [
    '[--digits N] [1234=0S1B ... | -] [--json]',
    '[--explain] [--zero] [--points N] [sum=21 reveal:2=8 ...]',
    '--digits N [--zero] [--points N] --tree',
  ],
  flags: ['digits', 'json', 'tree', 'explain', 'zero', 'points'],
  words: Infinity,
  parse(given, words) {
    const { flags } = given;
    const digits = readDigits(given);
    const game = { zero: flags.has('zero'), points: readFlag(given, 'points', between(0, mostPoints)) ?? 0 };
    if (!flags.has('tree')) {
      const options = { ...game, digits, words, json: flags.has('json'), explain: flags.has('explain') };
      return async (context) => (await import('../solve/solve.js')).runSolve(options, context);
    }
    if (words[0]) usageError((t) => t.disagree('--tree', words.join(' ')));
    if (flags.has('explain')) usageError((t) => t.disagree('--tree', '--explain'));
    if (!digits) usageError((t) => t.needs('--tree', '--digits'));
    return async (context) =>
      (await import('../solve/solve.js')).runTree({ size: digits, zero: game.zero }, game.points, context);
  },
};
