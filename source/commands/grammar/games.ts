import { parseSecret } from '../../engines/baseball.js';
import { bridgeEngine, parseLength } from '../../engines/bridge.js';
import { parseCode } from '../../engines/challenge-code.js';
import type { GameName } from '../../engines/games.js';
import { levels } from '../../engines/versus.js';
import type { Opening } from '../../machine/start.js';
import { type Flag, spell } from '../arguments.js';
import { usageError } from '../failure.js';
import type { Action, Grammar } from './grammar.js';
import { oneOf, readDigits, readFlag, withParser } from './values.js';

export const openApp =
  (opening: Opening): Action =>
  async (context) =>
    (await import('../app.js')).runApp(opening, context);

function newGame(game: GameName, sizeFlag: Flag, size?: number, secret?: string): Action {
  if (!secret) return openApp({ at: 'game', game, rules: { size } });
  if (size && size !== secret.length) usageError((t) => t.disagree(`${spell(sizeFlag)} ${size}`, '--secret'));
  return openApp({
    at: 'challenge',
    challenge: { game, rules: { size: secret.length }, secret },
    mode: 'practice',
  });
}

export const menuCommand: Grammar = {
  works: 'anywhere',
  usage: [''],
  summary: (t) => t.summaries.menu,
  parse: () => openApp({ at: 'menu' }),
};

export const baseballCommand: Grammar = {
  works: 'anywhere',
  usage: ['[--digits 3|4|5] [--secret 2865]'],
  flags: ['digits', 'secret'],
  parse: (given) =>
    newGame('baseball', 'digits', readDigits(given), readFlag(given, 'secret', withParser(parseSecret))),
};

export const bridgeCommand: Grammar = {
  works: 'anywhere',
  usage: ['[--length 3..20] [--secret DUUD]'],
  flags: ['length', 'secret'],
  parse(given) {
    const length = readFlag(given, 'length', withParser(parseLength));
    return newGame(
      'bridge',
      'length',
      length,
      readFlag(
        given,
        'secret',
        withParser((text) => bridgeEngine.parseSecret(text, {})),
      ),
    );
  },
};

export const play: Grammar = {
  works: 'anywhere',
  usage: ['CODE'],
  summary: (t) => t.summaries.play,
  words: 1,
  parse(_, [code = usageError((t) => t.needs('play', 'CODE'))]) {
    const challenge = parseCode(code);
    if (!challenge.ok) usageError((t) => `${code}: ${t.badCode}`);
    return openApp({ at: 'challenge', challenge: challenge.value, mode: 'challenge' });
  },
};

export const versus: Grammar = {
  works: 'anywhere',
  usage: ['[--digits N] [--level rookie|pro|ace]'],
  flags: ['digits', 'level'],
  parse: (given) =>
    openApp({
      at: 'versus',
      rules: { size: readDigits(given) },
      level: readFlag(given, 'level', oneOf(levels)),
    }),
};
