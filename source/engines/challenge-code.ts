// A challenge code means the same puzzle forever, so no constant or order in this file may change.

import type { RuleOptions, Rules } from './contract.js';
import { accept, type Result, refuse } from './contract.js';
import type { Challenge } from './game.js';
import type { GameName } from './games.js';
import { engineOf, gameNames } from './games.js';
import { clean } from './input.js';
import { badOption, optionsOf } from './options.js';

/** The alphabet has no vowels or digits, so no code looks like a word or a secret. Its length is a prime. */
const alphabet = 'BCDFGHJKMNPQRSTVWXZ';
const base = alphabet.length;
const bodyLength = 5;
const space = base ** bodyLength;

// Neighbouring puzzles get unrelated codes. `multiplier × inverse` leaves 1 when divided by `space`.
const multiplier = 1_530_313;
const inverse = 2_358_997;
const offset = 777_767;

/** Every challenge has a number: its place when the secrets of these groups are laid end to end. */
const groupsUnder = (options: RuleOptions): { game: GameName; rules: Rules; count: number }[] =>
  gameNames.flatMap((game) =>
    engineOf(game).sizes.map((size) => {
      const rules = { size, ...options };
      return { game, rules, count: engineOf(game).countSecrets(rules) };
    }),
  );

function numberOf({ game, rules, secret }: Challenge): number {
  const groups = groupsUnder(optionsOf(rules));
  const group = groups.findIndex((each) => each.game === game && each.rules.size === rules.size);
  const before = groups.slice(0, group).reduce((sum, { count }) => sum + count, 0);
  return before + engineOf(game).indexOfSecret(rules, secret);
}

function challengeAt(number: number, options: RuleOptions): Challenge | undefined {
  let index = number;
  for (const { game, rules, count } of groupsUnder(options)) {
    if (index < count) return { game, rules, secret: engineOf(game).secretAt(rules, index) };
    index -= count;
  }
  return undefined;
}

/** The options are one number, which is 0 for the standard rules. */
const packOptions = ({ zero, innings = 0, signs }: RuleOptions): number =>
  4 * innings + (zero ? 2 : 0) + (signs ? 1 : 0);

const unpackOptions = (number: number): RuleOptions =>
  optionsOf({ zero: (number & 2) > 0, innings: number >> 2 || undefined, signs: (number & 1) > 0 });

const toDigits = (number: number, length: number): number[] =>
  [...number.toString(base).padStart(length, '0')].map((digit) => Number.parseInt(digit, base));

const fromLetters = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * base + alphabet.indexOf(letter), 0);

/**
 * A code is five letters, two more if the game has options, and two check letters. Those catch any one or two
 * wrong letters, and so any swap.
 */
export function codeOf(challenge: Challenge): string {
  const scrambled = ((numberOf(challenge) + offset) * multiplier) % space;
  const options = packOptions(challenge.rules);
  const body = [...toDigits(scrambled, bodyLength), ...(options > 0 ? toDigits(options, 2) : [])];
  const check = (power: number): number =>
    body.reduce((sum, digit, place) => sum + digit * (place + 2) ** power, power) % base;
  return [...body, check(1), check(2)].map((digit) => alphabet.charAt(digit)).join('');
}

export const playCommand = (challenge: Challenge): string => `strikeball play ${codeOf(challenge)}`;

export function parseCode(text: string): Result<Challenge, 'code'> {
  const code = clean(text).replace(/[\s-]/g, '').toUpperCase();
  if (!new RegExp(`^[${alphabet}]+$`).test(code)) return refuse('code');
  const number = (fromLetters(code.slice(0, bodyLength)) * inverse + space - offset) % space;
  const challenge = challengeAt(number, unpackOptions(fromLetters(code.slice(bodyLength, -2))));
  const isSound =
    challenge && !badOption(challenge.game, 'challenge', challenge.rules) && codeOf(challenge) === code;
  return isSound ? accept(challenge) : refuse('code');
}
