import { startingPoints } from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import { answerKey, answerNumber, costOf, moveOf, spellMove } from '../moves.js';
import { pack } from '../packed.js';
import { par } from '../par.js';
import { likelyBestMove } from '../playout.js';
import { rateChances } from '../rating.js';
import { positionOf } from '../search.js';
import { variantOf } from '../variant.js';
import type { Turn } from './review.js';

/** A chance that points left at the end could have bought before the clue at `index`, and the guesses saved. */
export type Unspent = { readonly index: number; readonly chance: string; readonly saved: number } & (
  | { readonly kind: 'certain'; readonly answer: string }
  | { readonly kind: 'average' }
);

/** A smaller saving is within the error of its estimate. */
const leastSaving = 0.2;

/** The first turn at which the most promising chance would have left only the secret, if that saves a guess. */
function certainSaving(
  rules: Rules,
  secret: string,
  turns: readonly Turn[],
  points: number,
): Unspent | undefined {
  const packed = pack(secret);
  const misses = turns.map(({ clue }) => clue.kind === 'guess' && clue.guess !== secret);
  for (const [index, { before }] of turns.entries()) {
    if (before === turns[index - 1]?.before) continue;
    const chance = rateChances(variantOf(rules), before.secrets, points)[0]?.move;
    if (!chance) continue;
    const alike = before.secrets.filter(
      (each) => answerNumber(each, chance) === answerNumber(packed, chance),
    );
    const saved = misses.slice(index).filter(Boolean).length;
    if (alike.length > 1 || saved === 0) continue;
    return { kind: 'certain', index, chance: spellMove(chance), answer: answerKey(packed, chance), saved };
  }
  return undefined;
}

/** What the points would have been worth on average, had they been spent once the last chance was taken. */
function averageSaving(rules: Rules, turns: readonly Turn[], points: number): Unspent | undefined {
  if (points === startingPoints(rules)) {
    const saved = par('baseball', rules) - par('baseball', rules, true);
    return { kind: 'average', index: 0, chance: 'sum', saved };
  }
  const index = turns.findLastIndex(({ clue }) => clue.kind !== 'guess') + 1;
  const secrets = turns[index]?.before.secrets;
  if (!secrets) return undefined;
  const variant = variantOf(rules);
  const best = likelyBestMove(variant, positionOf(secrets, points));
  const saved = (likelyBestMove(variant, positionOf(secrets)).total - best.total) / secrets.length;
  const chance = costOf(best.move) > 0 ? best.move : rateChances(variant, secrets, points)[0]?.move;
  if (!chance || saved < leastSaving) return undefined;
  return { kind: 'average', index, chance: spellMove(chance), saved };
}

/** Where points that were never spent would have saved guesses: for certain if possible, else on average. */
export function findUnspent(rules: Rules, secret: string, turns: readonly Turn[]): Unspent | undefined {
  const last = turns.at(-1);
  const points = last ? last.points - costOf(moveOf(last.clue)) : 0;
  if (points <= 0 || !turns.some(({ clue }) => clue.kind === 'guess' && clue.guess !== secret))
    return undefined;
  return certainSaving(rules, secret, turns, points) ?? averageSaving(rules, turns, points);
}
