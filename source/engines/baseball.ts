import { accept, type Played, type Progress, type Random, type Result, refuse } from './contract.js';
import { clean, parseWhole } from './input.js';

export const sizes = [3, 4, 5] as const;
export const allDigits = '123456789';

export const chanceCosts = { reveal: 2, updown: 1, sum: 1 } as const;
export type Chance = keyof typeof chanceCosts;

export type Reply = { readonly strikes: number; readonly balls: number };
export type GuessClue = { readonly kind: 'guess'; readonly guess: string; readonly reply: Reply };

/** Positions count from 1 at the left. */
export type ChanceClue =
  | { readonly kind: 'reveal'; readonly position: number; readonly digit: number }
  | {
      readonly kind: 'updown';
      readonly position: number;
      readonly number: number;
      readonly answer: 'UP' | 'DOWN' | 'SAME';
    }
  | { readonly kind: 'sum'; readonly sum: number };

/** Something that a player has learned about the secret. */
export type Clue = GuessClue | ChanceClue;
export type BaseballTurn = Clue | { readonly kind: 'giveup' };

export type Baseball = Progress & {
  readonly secret: string;
  readonly points: number;
};

export const startingPoints = (size: number): number => (size === 5 ? 3 : 1);

/** How many secrets have `size` digits: 504, 3,024 or 15,120. */
export const countSecrets = (size: number): number => (size === 0 ? 1 : (10 - size) * countSecrets(size - 1));

/** The secret at `index` in ascending order. Challenge codes and daily puzzles depend on this order. */
export function secretAt(size: number, index: number): string {
  const unused = [...allDigits];
  let block = countSecrets(size);
  let secret = '';
  while (secret.length < size) {
    block /= unused.length;
    secret += unused.splice(Math.floor(index / block) % unused.length, 1).join('');
  }
  return secret;
}

/** The inverse of `secretAt`. */
export function indexOfSecret(secret: string): number {
  return [...secret].reduce((index, digit, place) => {
    const smallerUsed = [...secret.slice(0, place)].filter((used) => used < digit).length;
    return index * (9 - place) + Number(digit) - 1 - smallerUsed;
  }, 0);
}

export const drawSecret = (size: number, random: Random): string =>
  secretAt(size, random(countSecrets(size)));

export function score(secret: string, guess: string): Reply {
  let strikes = 0;
  let balls = 0;
  for (let place = 0; place < guess.length; place++) {
    const found = secret.indexOf(guess.charAt(place));
    if (found === place) strikes++;
    else if (found >= 0) balls++;
  }
  return { strikes, balls };
}

/** A guess as typed, without the spaces or commas between its digits. */
export const joinDigits = (text: string): string =>
  /\D/.test(text) ? clean(text).replace(/(?<=\d)[\s,]+(?=\d)/g, '') : text;

export const repeatedDigit = (text: string): string | undefined =>
  [...allDigits].find((digit) => text.indexOf(digit) !== text.lastIndexOf(digit));

export function parseGuess(text: string, size: number): Result<string> {
  // Opening a game plays all its guesses again, and those need no cleaning.
  if (text.length === size && /^(?:([1-9])(?!.*\1))+$/.test(text)) return accept(text);
  const guess = joinDigits(text);
  if (guess === '') return refuse('guess-empty');
  if (/\D/.test(guess)) return refuse('guess-not-digits');
  if (guess.includes('0')) return refuse('guess-zero');
  if (guess.length < size) return refuse('guess-short');
  if (guess.length > size) return refuse('guess-long');
  return repeatedDigit(guess) ? refuse('guess-repeat') : accept(guess);
}

/** A secret that gives its own size. */
export function parseSecret(text: string): Result<string> {
  const guess = parseGuess(text, joinDigits(text).length);
  return guess.ok && !parseSize(String(guess.value.length)).ok ? refuse('digits') : guess;
}

export const parseSize = (text: string): Result<number> => parseWhole(text, 3, 5, 'digits');
export const parsePosition = (text: string, size: number): Result<number> =>
  parseWhole(text, 1, size, 'position');
export const parseNumber = (text: string): Result<number> => parseWhole(text, 1, 9, 'number');

export const canAfford = (points: number, chance: Chance): boolean => points >= chanceCosts[chance];

export const startBaseball = (secret: string): Baseball => ({
  secret,
  attempts: 0,
  points: startingPoints(secret.length),
});

function answerChance(secret: string, chance: Chance, [where = '', what = '']: string[]): Result<ChanceClue> {
  if (chance === 'sum') {
    return accept({ kind: 'sum', sum: [...secret].reduce((sum, digit) => sum + Number(digit), 0) });
  }
  const position = parsePosition(where, secret.length);
  if (!position.ok) return position;
  const digit = Number(secret[position.value - 1]);
  if (chance === 'reveal') return accept({ kind: 'reveal', position: position.value, digit });
  const number = parseNumber(what);
  if (!number.ok) return number;
  const answer = digit === number.value ? 'SAME' : digit > number.value ? 'UP' : 'DOWN';
  return accept({ kind: 'updown', position: position.value, number: number.value, answer });
}

export const isChanceMove = (move: string): boolean => /^(sum|reveal:\d+|updown:\d+:\d+)$/.test(move);

export const costOfMove = (move: string): number =>
  isChanceMove(move) ? chanceCosts[move.split(':')[0] as Chance] : 0;

/** The move that got a clue. */
export function moveFor(clue: Clue): string {
  if (clue.kind === 'guess') return clue.guess;
  if (clue.kind === 'sum') return 'sum';
  return clue.kind === 'reveal' ? `reveal:${clue.position}` : `updown:${clue.position}:${clue.number}`;
}

/** Moves are a guess (`1234`), `reveal:POSITION`, `updown:POSITION:NUMBER`, `sum` and `giveup`. */
export function playBaseball(state: Baseball, move: string): Played<Baseball, BaseballTurn> {
  if (state.outcome) return refuse('game-over');
  if (move === 'giveup') return accept({ state: { ...state, outcome: 'quit' }, turn: { kind: 'giveup' } });

  if (isChanceMove(move)) {
    const [chance, ...details] = move.split(':') as [Chance, ...string[]];
    if (!canAfford(state.points, chance)) return refuse('points');
    const clue = answerChance(state.secret, chance, details);
    if (!clue.ok) return clue;
    return accept({ state: { ...state, points: state.points - chanceCosts[chance] }, turn: clue.value });
  }

  const guess = parseGuess(move, state.secret.length);
  if (!guess.ok) return guess;
  const outcome = guess.value === state.secret ? 'won' : undefined;
  return accept({
    state: { ...state, attempts: state.attempts + 1, outcome },
    turn: { kind: 'guess', guess: guess.value, reply: score(state.secret, guess.value) },
  });
}
