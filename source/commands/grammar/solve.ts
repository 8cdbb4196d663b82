import { misuse } from '../failure.js';
import type { Grammar } from './grammar.js';
import { readDigits } from './values.js';

export const solve: Grammar = {
  works: 'locally',
  usage: ['[--digits N] [1234=0S1B ... | -] [--json]', '--digits N --tree'],
  flags: ['digits', 'json', 'tree'],
  words: Infinity,
  parse(given, words) {
    const digits = readDigits(given);
    if (!given.flags.has('tree')) {
      const options = { digits, words, json: given.flags.has('json') };
      return async (context) => (await import('../solve.js')).runSolve(options, context);
    }
    if (words[0]) misuse((t) => t.disagree('--tree', words.join(' ')));
    if (!digits) misuse((t) => t.needs('--tree', '--digits'));
    return async (context) => (await import('../solve.js')).runTree(digits, context);
  },
};
