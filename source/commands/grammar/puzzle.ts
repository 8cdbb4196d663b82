import { puzzleLevels } from '../../engines/puzzle.js';
import { usageError } from '../failure.js';
import { openApp } from './games.js';
import type { Grammar } from './grammar.js';
import { readOptions } from './options.js';
import { between, oneOf, readDigits, readFlag } from './values.js';

const mostOnSheet = 100;

export const puzzle: Grammar = {
  works: 'anywhere',
  usage: [
    '[--level easy|medium|hard] [--digits N] [--zero]',
    '--count N [--html | --json] [--level LEVEL] [--digits N]',
  ],
  flags: ['zero', 'level', 'digits', 'count', 'json', 'html'],
  parse(given) {
    const choice = {
      rules: { size: readDigits(given), ...readOptions(given, 'baseball', 'practice') },
      level: readFlag(given, 'level', oneOf(puzzleLevels)),
    };
    const count = readFlag(given, 'count', between(1, mostOnSheet));
    const [format, other] = (['json', 'html'] as const).filter((flag) => given.flags.has(flag));
    if (other) usageError((t) => t.disagree('--json', '--html'));
    if (!count && !format) return openApp({ at: 'puzzle', ...choice });
    const sheet = { ...choice, count: count ?? 1, format: format ?? 'text' } as const;
    return async (context) => (await import('../puzzle/worksheet.js')).runWorksheet(sheet, context);
  },
};
