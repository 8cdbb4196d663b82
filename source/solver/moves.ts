import { type ChanceMove, type Clue, chanceCosts, moveFor, type Reply, score } from '../engines/baseball.js';
import { digitAt, digitSum, type Packed, pack, replyNumber, unpack } from './packed.js';
import type { Variant } from './variant.js';

/** A guess or a chance. A guess is a bare number, because the search handles millions of them. */
export type Move = Packed | ChanceMove;

export const isGuess = (move: Move): move is Packed => typeof move === 'number';
export const costOf = (move: Move): number => (isGuess(move) ? 0 : chanceCosts[move.kind]);
export const moveOf = (clue: Clue): Move => (clue.kind === 'guess' ? pack(clue.guess) : clue);

/** Spells a move as it is stored: `1234`, `sum`, `reveal:2` or `updown:1:5`. */
export const spellMove = (move: Move): string => (isGuess(move) ? unpack(move) : moveFor(move));

/** The inverse of `spellMove`. */
export function readMove(text: string): Move {
  const [kind, position, number] = text.split(':');
  if (kind === 'sum') return { kind };
  if (kind === 'reveal') return { kind, position: Number(position) };
  return kind === 'updown' ? { kind, position: Number(position), number: Number(number) } : pack(text);
}

/** Every chance that `points` can pay for. */
export function chancesFor({ size, digits }: Variant, points: number): ChanceMove[] {
  const chances: ChanceMove[] = [{ kind: 'sum' }];
  for (let position = 1; position <= size; position++) {
    chances.push({ kind: 'reveal', position });
    for (const number of digits) chances.push({ kind: 'updown', position, number });
  }
  return chances.filter((chance) => costOf(chance) <= points);
}

export const updownAnswers = ['DOWN', 'SAME', 'UP'] as const;

/** Returns a small number that is the same for two secrets exactly when they give `move` the same answer. */
export function answerNumber(secret: Packed, move: Move): number {
  if (isGuess(move)) return replyNumber(secret, move);
  if (move.kind === 'sum') return digitSum(secret);
  const digit = digitAt(secret, move.position - 1);
  return move.kind === 'reveal' ? digit : 1 + Math.sign(digit - move.number);
}

export const replyKey = ({ strikes, balls }: Reply): string => `${strikes}S${balls}B`;

/** What `secret` answers to `move`, as a strategy's tree keys it: `0S1B`, `21`, `8` or `UP`. */
export function answerKey(secret: Packed, move: Move): string {
  if (isGuess(move)) return replyKey(score(unpack(secret), unpack(move)));
  const answer = answerNumber(secret, move);
  return String(move.kind === 'updown' ? updownAnswers[answer] : answer);
}

/** The secrets that are still to find after `move`, grouped by its answer, in the order of their first members. */
export function split(secrets: readonly Packed[], move: Move): Packed[][] {
  const groups: Packed[][] = [];
  const byAnswer = new Array<Packed[] | undefined>(36);
  for (const secret of secrets) {
    if (secret === move) continue;
    const answer = answerNumber(secret, move);
    const group = byAnswer[answer];
    if (group) group.push(secret);
    else {
      const started = [secret];
      byAnswer[answer] = started;
      groups.push(started);
    }
  }
  return groups;
}

/** Whether `move` can win or get more than one answer. A move that can do neither is wasted. */
export function tellsAnything(secrets: readonly Packed[], move: Move): boolean {
  const answer = answerNumber(secrets[0] ?? 0, move);
  return secrets.some((secret) => secret === move || answerNumber(secret, move) !== answer);
}
