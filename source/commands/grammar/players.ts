import { usageError } from '../failure.js';
import type { Grammar } from './grammar.js';
import { oneOf } from './values.js';

export const players: Grammar = {
  works: 'locally',
  usage: ['[--json]', 'block|unblock FINGERPRINT'],
  flags: ['json'],
  words: 2,
  parse({ flags }, [word, key]) {
    if (word === undefined) {
      return async (context) => (await import('../players.js')).listPlayers(flags.has('json'), context);
    }
    const change = oneOf(['block', 'unblock'])(word, `players ${word}`);
    if (flags.has('json')) usageError((t) => t.strayFlag('--json', `players ${change}`));
    if (!key) usageError((t) => t.needs(`players ${change}`, 'FINGERPRINT'));
    return async (context) => (await import('../players.js')).changePlayer(change, key, context);
  },
};
