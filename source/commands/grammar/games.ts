import { parseCode, playCommand } from '../../engines/challenge-code.js';
import type { GameName } from '../../engines/games.js';
import { engineOf } from '../../engines/games.js';
import { gameOfSecret } from '../../engines/rooms/request.js';
import { levels } from '../../engines/versus.js';
import type { Opening } from '../../machine/start.js';
import { print } from '../../terminal/print.js';
import type { Arguments } from '../arguments.js';
import { type Flag, spell } from '../arguments.js';
import { usageError } from '../failure.js';
import type { Action, Grammar } from './grammar.js';
import { readOptions, secretReader } from './options.js';
import { oneOf, readDigits, readFlag, withParser } from './values.js';

export const openApp =
  (opening: Opening): Action =>
  async (context) =>
    (await import('../app.js')).runApp(opening, context);

function newGame(given: Arguments, game: GameName, sizeFlag: Flag): Action {
  const options = readOptions(given, game, 'free');
  const size = readFlag(given, sizeFlag, withParser(engineOf(game).parseSize));
  const secret = readFlag(given, 'secret', secretReader(game, options));
  if (!secret) return openApp({ at: 'game', game, rules: { size, ...options } });
  if (size && size !== secret.length) usageError((t) => t.disagree(`${spell(sizeFlag)} ${size}`, '--secret'));
  const challenge = { game, rules: { size: secret.length, ...options }, secret };
  return openApp({ at: 'challenge', challenge, mode: 'practice' });
}

export const menuCommand: Grammar = {
  works: 'anywhere',
  usage: [''],
  parse: () => openApp({ at: 'menu' }),
};

export const baseballCommand: Grammar = {
  works: 'anywhere',
  usage: ['[--digits 3|4|5] [--zero] [--innings N] [--secret 2865]'],
  flags: ['digits', 'secret', 'zero', 'innings'],
  parse: (given) => newGame(given, 'baseball', 'digits'),
};

export const bridgeCommand: Grammar = {
  works: 'anywhere',
  usage: ['[--length 3..20] [--clues] [--secret DUUD]'],
  flags: ['length', 'clues', 'secret'],
  parse: (given) => newGame(given, 'bridge', 'length'),
};

export const play: Grammar = {
  works: 'anywhere',
  usage: ['CODE'],
  words: 1,
  parse(_, [code = usageError((t) => t.needs('play', 'CODE'))]) {
    const challenge = parseCode(code);
    if (!challenge.ok) usageError((t) => `${code}: ${t.badCode}`);
    return openApp({ at: 'challenge', challenge: challenge.value, mode: 'challenge' });
  },
};

export const versus: Grammar = {
  works: 'anywhere',
  usage: ['[--digits N] [--zero] [--level rookie|pro|ace | --friend]'],
  flags: ['digits', 'level', 'zero', 'friend'],
  parse(given) {
    const rules = { size: readDigits(given), ...readOptions(given, 'baseball', 'versus') };
    const level = readFlag(given, 'level', oneOf(levels));
    if (!given.flags.has('friend')) return openApp({ at: 'versus', rules, level });
    return level ? usageError((t) => t.friendHasNoLevel) : openApp({ at: 'friend', rules });
  },
};

export const challengeCommand: Grammar = {
  works: 'anywhere',
  usage: ['--secret 713|DUUD [--zero] [--innings N] [--clues]'],
  flags: ['secret', 'zero', 'innings', 'clues'],
  parse(given) {
    const game = gameOfSecret(
      given.flags.get('secret')?.[0] ?? usageError((t) => t.needs('challenge', '--secret')),
    );
    const options = readOptions(given, game, 'challenge');
    const secret = readFlag(given, 'secret', secretReader(game, options)) ?? '';
    const command = playCommand({ game, rules: { size: secret.length, ...options }, secret });
    return ({ connection }) => print(connection, [command]);
  },
};
