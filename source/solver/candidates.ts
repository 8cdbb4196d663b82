import type { Clue } from '../engines/baseball.js';
import type { Rules } from '../engines/contract.js';
import { answerNumber, moveOf, updownAnswers } from './moves.js';
import { numberOfReply, type Packed, pack, unpack } from './packed.js';
import { type Variant, variantOf } from './variant.js';

function answerIn(clue: Clue): number {
  switch (clue.kind) {
    case 'guess':
      return numberOfReply(clue.guess.length, clue.reply);
    case 'reveal':
      return clue.digit;
    case 'updown':
      return updownAnswers.indexOf(clue.answer);
    case 'sum':
      return clue.sum;
  }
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
  // Different clues soon leave few secrets to test. Only repeats could keep the list long for long.
  const different = new Map(clues.map((clue) => [JSON.stringify(clue), clue]));
  return [...different.values()].reduce(narrow, variant.secrets);
}

/** The secrets that fit every clue, ascending. */
export const candidates = (rules: Rules, clues: readonly Clue[]): string[] =>
  secretsLeft(variantOf(rules), clues).map(unpack);

export const countCandidates = (rules: Rules, clues: readonly Clue[]): number =>
  secretsLeft(variantOf(rules), clues).length;

/** Quicker than counting, as it makes no list and stops at the second. */
export function leavesOneSecret(rules: Rules, clues: readonly Clue[]): boolean {
  const told = clues.map((clue) => ({ move: moveOf(clue), answer: answerIn(clue) }));
  const fitsAll = (secret: Packed): boolean =>
    told.every(({ move, answer }) => answerNumber(secret, move) === answer);
  const { secrets } = variantOf(rules);
  const first = secrets.findIndex(fitsAll);
  return first >= 0 && first === secrets.findLastIndex(fitsAll);
}

/** The indexes of clues that no secret fits together, none of them needless. Empty if some secret fits all. */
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
