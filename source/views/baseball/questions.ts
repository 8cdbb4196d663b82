import { joinDigits, repeatedDigit } from '../../engines/baseball.js';
import type { SeenBoard } from '../../machine/seen.js';
import type { Asking } from '../../machine/state.js';
import type { Messages } from '../../text/index.js';

/** What a baseball board is waiting for, in words. */
export function boardQuestion(
  { rules, points = 0, mode }: SeenBoard,
  asking: Asking,
  { baseball, rooms, coach }: Messages,
): string {
  switch (asking.for) {
    case 'guess':
      return baseball.prompt(rules);
    case 'action':
      return baseball.whatNext;
    case 'chance':
      return baseball.whichChance(points);
    case 'position':
      return baseball.whichPosition(rules.size);
    case 'number':
      return baseball.whichNumber(asking.position, rules);
    case 'giveup':
      if (mode === 'duel') return rooms.questions.resign;
      return mode === 'race' ? rooms.questions.giveUp : baseball.sure;
    case 'assist':
      return coach.costsRank[asking.assist];
    case 'notes':
      return baseball.notes;
  }
}

/** Warns, before Enter, that a digit is typed twice or that the guess has been made before. */
export function draftWarning(
  text: string,
  { clues, size }: SeenBoard,
  { baseball }: Messages,
): string | undefined {
  const twice = repeatedDigit(text);
  if (twice) return baseball.twice(twice);
  const guess = joinDigits(text);
  if (guess.length !== size) return undefined;
  const earlier = clues
    .slice()
    .filter((clue) => clue.kind === 'guess')
    .findIndex((clue) => clue.guess === guess);
  return earlier < 0 ? undefined : baseball.tried(earlier + 1);
}
