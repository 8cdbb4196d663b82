// A challenge code means the same puzzle forever, so no constant or order in this file may change.
import { countSecrets, indexOfSecret, secretAt, sizes } from './baseball.js';
import { longestBridge, shortestBridge } from './bridge.js';
import { accept, type Result, refuse } from './contract.js';
import type { Puzzle } from './game.js';
import { clean } from './input.js';

/** No vowels, so no words; no digits, so nothing that looks like a secret. 19 letters, a prime number. */
const alphabet = 'BCDFGHJKMNPQRSTVWXZ';
const base = alphabet.length;
const bodyLength = 5;
const space = base ** bodyLength;

// Neighbouring puzzles get unrelated codes. `multiplier × inverse` leaves 1 when divided by `space`.
const multiplier = 1_530_313;
const inverse = 2_358_997;
const offset = 777_767;

/** Every puzzle has a number: its place in these shelves, laid end to end. */
const shelves = [
  ...sizes.map((size) => ({ game: 'baseball' as const, size, count: countSecrets(size) })),
  ...Array.from({ length: longestBridge - shortestBridge + 1 }, (_, index) => {
    const size = shortestBridge + index;
    return { game: 'bridge' as const, size, count: 2 ** size };
  }),
];

function numberOf({ game, secret }: Puzzle): number {
  const shelf = shelves.findIndex((each) => each.game === game && each.size === secret.length);
  const before = shelves.slice(0, shelf).reduce((sum, { count }) => sum + count, 0);
  if (game === 'baseball') return before + indexOfSecret(secret);
  return before + Number.parseInt(secret.replaceAll('U', '1').replaceAll('D', '0'), 2);
}

function puzzleAt(number: number): Puzzle | undefined {
  let index = number;
  for (const { game, size, count } of shelves) {
    if (index >= count) index -= count;
    else if (game === 'baseball') return { game, secret: secretAt(size, index) };
    else
      return {
        game,
        secret: index.toString(2).padStart(size, '0').replaceAll('1', 'U').replaceAll('0', 'D'),
      };
  }
  return undefined;
}

/** Five letters and two check letters, which catch any one or two wrong letters, and so any swap. */
export function codeOf(puzzle: Puzzle): string {
  const scrambled = ((numberOf(puzzle) + offset) * multiplier) % space;
  const body = [...scrambled.toString(base).padStart(bodyLength, '0')].map((digit) =>
    Number.parseInt(digit, base),
  );
  const check = (power: number): number =>
    body.reduce((sum, digit, place) => sum + digit * (place + 2) ** power, power) % base;
  return [...body, check(1), check(2)].map((digit) => alphabet.charAt(digit)).join('');
}

export function parseCode(text: string): Result<Puzzle, 'code'> {
  const code = clean(text).replace(/[\s-]/g, '').toUpperCase();
  if (!new RegExp(`^[${alphabet}]+$`).test(code)) return refuse('code');
  const scrambled = [...code.slice(0, bodyLength)].reduce(
    (sum, each) => sum * base + alphabet.indexOf(each),
    0,
  );
  const puzzle = puzzleAt((scrambled * inverse + space - offset) % space);
  return puzzle && codeOf(puzzle) === code ? accept(puzzle) : refuse('code');
}
