import { puzzleLevels } from '../../engines/puzzle.js';
import { openApp } from './games.js';
import type { Grammar } from './grammar.js';
import { readOptions } from './options.js';
import { between, oneOf, readDigits, readFlag } from './values.js';

const mostOnSheet = 100;

export const puzzle: Grammar = {
  works: 'anywhere',
  usage: [
    '[--level easy|medium|hard] [--digits N] [--zero]',
    '--count N [--level LEVEL] [--digits N] [--json]',
  ],
  flags: ['zero', 'level', 'digits', 'count', 'json'],
  parse(given) {
    const choice = {
      rules: { size: readDigits(given), ...readOptions(given, 'baseball', 'practice') },
      level: readFlag(given, 'level', oneOf(puzzleLevels)),
    };
    const count = readFlag(given, 'count', between(1, mostOnSheet));
    const json = given.flags.has('json');
    if (!count && !json) return openApp({ at: 'puzzle', ...choice });
    const sheet = { ...choice, count: count ?? 1, json };
    return async (context) => (await import('../puzzle/worksheet.js')).runWorksheet(sheet, context);
  },
};
