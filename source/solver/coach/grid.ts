// Level 1 reasoning from the notes alone: each place has one digit, and each digit of the secret one place.
import { countDigits, digitsIn, has } from './digit-set.js';
import { isAt, isIn, isNotAt, isOut, positionsOf } from './facts.js';
import { type Knowledge, placedAt, possibleAt } from './knowledge.js';
import type { Finding } from './steps.js';

export function byElimination(knowledge: Knowledge, conflicts: boolean): Finding[] {
  const { size, digits, present, absent } = knowledge;
  const findings: Finding[] = [];
  const left = conflicts ? 0 : 1;
  const positions = positionsOf(size);
  let [settled, somewhere, inSeveral] = [0, 0, 0];

  for (const position of positions) {
    const possible = possibleAt(knowledge, position);
    settled |= placedAt(knowledge, position);
    inSeveral |= somewhere & possible;
    somewhere |= possible;
    if (countDigits(possible) !== left || placedAt(knowledge, position)) continue;
    findings.push({
      rule: conflicts ? 'no-digit' : 'last-digit',
      position,
      clues: [],
      given: digitsIn(digits & ~possible).map((digit) => isNotAt(digit, position)),
      facts: digitsIn(possible).map((digit) => isAt(digit, position)),
    });
  }

  for (const digit of digitsIn(present & ~settled & (conflicts ? ~somewhere : somewhere & ~inSeveral))) {
    const fits = (position: number): boolean => has(possibleAt(knowledge, position), digit);
    findings.push({
      rule: conflicts ? 'no-place' : 'last-place',
      digit,
      clues: [],
      given: [
        isIn(digit),
        ...positions.filter((position) => !fits(position)).map((position) => isNotAt(digit, position)),
      ],
      facts: positions.filter(fits).map((position) => isAt(digit, position)),
    });
  }

  for (const digit of digitsIn(conflicts ? 0 : digits & ~somewhere & ~absent & ~present)) {
    const given = positions.map((position) => isNotAt(digit, position));
    findings.push({ rule: 'nowhere', digit, clues: [], given, facts: [isOut(digit)] });
  }
  return findings;
}
