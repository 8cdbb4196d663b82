import type { Clue } from '../engines/baseball.js';
import { allCodes, type Code, decode, digitAt, encode, numberOfReply, replyNumber } from './codes.js';

const answerSigns = { UP: 1, SAME: 0, DOWN: -1 } as const;

const digitSum = (code: Code): number =>
  digitAt(code, 0) + digitAt(code, 1) + digitAt(code, 2) + digitAt(code, 3) + digitAt(code, 4);

function testFor(clue: Clue): (secret: Code) => boolean {
  switch (clue.kind) {
    case 'guess': {
      const guess = encode(clue.guess);
      const reply = numberOfReply(clue.guess.length, clue.reply);
      return (secret) => replyNumber(secret, guess) === reply;
    }
    case 'reveal':
      return (secret) => digitAt(secret, clue.position - 1) === clue.digit;
    case 'updown':
      return (secret) =>
        Math.sign(digitAt(secret, clue.position - 1) - clue.number) === answerSigns[clue.answer];
    case 'sum':
      return (secret) => digitSum(secret) === clue.sum;
  }
}

/** Whether `secret` would have given this clue. */
export const fits = (secret: string, clue: Clue): boolean => testFor(clue)(encode(secret));

export const narrow = (secrets: readonly Code[], clue: Clue): Code[] => secrets.filter(testFor(clue));

export function candidateCodes(size: number, clues: readonly Clue[]): readonly Code[] {
  // Different clues soon leave few secrets to test. Only repeats could keep the list long for long.
  const different = new Map(clues.map((clue) => [JSON.stringify(clue), clue]));
  return [...different.values()].reduce(narrow, allCodes(size));
}

/** The secrets that fit every clue, ascending. */
export const candidates = (size: number, clues: readonly Clue[]): string[] =>
  candidateCodes(size, clues).map(decode);

/** The indexes of clues that no secret fits together, none of them needless. Empty if some secret fits all. */
export function contradiction(size: number, clues: readonly Clue[]): number[] {
  const blamed: number[] = [];
  // Going through the clues in order, the one that leaves nothing is needed. Start again from those found
  // so far, until they leave nothing by themselves: a few passes, however many clues there are.
  let fitBlamed = allCodes(size);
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
