import type { Clue } from '../engines/baseball.js';
import type { Rules } from '../engines/contract.js';
import { answerNumber, moveOf, updownAnswers } from './moves.js';
import { numberOfReply, type Packed, pack, unpack } from './packed.js';
import { type Variant, variantOf } from './variant.js';

function answerIn(clue: Clue): number {
  if (clue.kind === 'guess') return numberOfReply(clue.guess.length, clue.reply);
  if (clue.kind === 'updown') return updownAnswers.indexOf(clue.answer);
  return clue.kind === 'reveal' ? clue.digit : clue.sum;
}

export function narrow(secrets: readonly Packed[], clue: Clue): Packed[] {
  const move = moveOf(clue);
  const answer = answerIn(clue);
  return secrets.filter((secret) => answerNumber(secret, move) === answer);
}

/** Whether `secret` would have given this clue. */
export const fits = (secret: string, clue: Clue): boolean =>
  answerNumber(pack(secret), moveOf(clue)) === answerIn(clue);

export function secretsLeft(variant: Variant, clues: readonly Clue[]): readonly Packed[] {
  // Repeated clues are dropped, because each would test a long list of secrets again for nothing.
  const different = new Map(clues.map((clue) => [JSON.stringify(clue), clue]));
  return [...different.values()].reduce(narrow, variant.secrets);
}

/** The secrets that fit every clue, ascending. */
export const candidates = (rules: Rules, clues: readonly Clue[]): string[] =>
  secretsLeft(variantOf(rules), clues).map(unpack);

export const countCandidates = (rules: Rules, clues: readonly Clue[]): number =>
  secretsLeft(variantOf(rules), clues).length;

/** Says whether exactly one secret fits. It is quicker than counting, because it builds no list. */
export function leavesOneSecret(rules: Rules, clues: readonly Clue[]): boolean {
  const told = clues.map((clue) => ({ move: moveOf(clue), answer: answerIn(clue) }));
  const fitsAll = (secret: Packed): boolean =>
    told.every(({ move, answer }) => answerNumber(secret, move) === answer);
  const { secrets } = variantOf(rules);
  const first = secrets.findIndex(fitsAll);
  return first >= 0 && first === secrets.findLastIndex(fitsAll);
}

/** Returns the indexes of a minimal set of clues that no secret fits, or nothing if some secret fits all. */
export function contradiction(rules: Rules, clues: readonly Clue[]): number[] {
  const blamed: number[] = [];
  // Going through the clues in order, the one that leaves nothing is needed. Start again from those found
  // so far, until they leave nothing by themselves: a few passes, however many clues there are.
  let fitBlamed = variantOf(rules).secrets;
  while (fitBlamed.length > 0) {
    let left = fitBlamed;
    const index = clues.findIndex((clue) => {
      left = narrow(left, clue);
      return left.length === 0;
    });
    const clue = clues[index];
    if (!clue) return [];
    blamed.unshift(index);
    fitBlamed = narrow(fitBlamed, clue);
  }
  return blamed;
}
