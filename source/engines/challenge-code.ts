// A challenge code means the same puzzle forever, so no constant or order in this file may change.

import { accept, type Result, refuse } from './contract.js';
import type { Challenge } from './game.js';
import { engineOf, gameNames } from './games.js';
import { clean } from './input.js';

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
const groups = gameNames.flatMap((game) =>
  engineOf(game).sizes.map((size) => ({
    game,
    rules: { size },
    count: engineOf(game).countSecrets({ size }),
  })),
);

function numberOf({ game, rules, secret }: Challenge): number {
  const group = groups.findIndex((each) => each.game === game && each.rules.size === rules.size);
  const before = groups.slice(0, group).reduce((sum, { count }) => sum + count, 0);
  return before + engineOf(game).indexOfSecret(rules, secret);
}

function challengeAt(number: number): Challenge | undefined {
  let index = number;
  for (const { game, rules, count } of groups) {
    if (index < count) return { game, rules, secret: engineOf(game).secretAt(rules, index) };
    index -= count;
  }
  return undefined;
}

/** A code is five letters and two check letters, which catch any one or two wrong letters, and so any swap. */
export function codeOf(challenge: Challenge): string {
  const scrambled = ((numberOf(challenge) + offset) * multiplier) % space;
  const body = [...scrambled.toString(base).padStart(bodyLength, '0')].map((digit) =>
    Number.parseInt(digit, base),
  );
  const check = (power: number): number =>
    body.reduce((sum, digit, place) => sum + digit * (place + 2) ** power, power) % base;
  return [...body, check(1), check(2)].map((digit) => alphabet.charAt(digit)).join('');
}

export function parseCode(text: string): Result<Challenge, 'code'> {
  const code = clean(text).replace(/[\s-]/g, '').toUpperCase();
  if (!new RegExp(`^[${alphabet}]+$`).test(code)) return refuse('code');
  const scrambled = [...code.slice(0, bodyLength)].reduce(
    (sum, each) => sum * base + alphabet.indexOf(each),
    0,
  );
  const challenge = challengeAt((scrambled * inverse + space - offset) % space);
  return challenge && codeOf(challenge) === code ? accept(challenge) : refuse('code');
}
