// Level 1, from the notes alone: each place has one digit, and each digit of the secret one place.
import { countDigits, digitsIn, has } from './digit-set.js';
import { isAt, isIn, isNotAt, isOut, positionsOf } from './facts.js';
import { type Knowledge, placedAt, possibleAt } from './knowledge.js';
import type { Finding } from './steps.js';

/** Either the facts or the breaches. */
export function byElimination(knowledge: Knowledge, breaches: boolean): Finding[] {
  const findings: Finding[] = [];
  const left = breaches ? 0 : 1;
  const positions = positionsOf(knowledge.size);
  let [settled, somewhere, inSeveral] = [0, 0, 0];

  for (const position of positions) {
    const possible = possibleAt(knowledge, position);
    settled |= placedAt(knowledge, position);
    inSeveral |= somewhere & possible;
    somewhere |= possible;
    if (countDigits(possible) !== left || placedAt(knowledge, position)) continue;
    findings.push({
      rule: breaches ? 'no-digit' : 'last-digit',
      position,
      clues: [],
      given: digitsIn(knowledge.digits & ~possible).map((digit) => isNotAt(digit, position)),
      facts: digitsIn(possible).map((digit) => isAt(digit, position)),
    });
  }

  for (const digit of digitsIn(
    knowledge.present & ~settled & (breaches ? ~somewhere : somewhere & ~inSeveral),
  )) {
    const fits = (position: number): boolean => has(possibleAt(knowledge, position), digit);
    findings.push({
      rule: breaches ? 'no-place' : 'last-place',
      digit,
      clues: [],
      given: [
        isIn(digit),
        ...positions.filter((position) => !fits(position)).map((position) => isNotAt(digit, position)),
      ],
      facts: positions.filter(fits).map((position) => isAt(digit, position)),
    });
  }

  for (const digit of digitsIn(
    breaches ? 0 : knowledge.digits & ~somewhere & ~knowledge.absent & ~knowledge.present,
  )) {
    const given = positions.map((position) => isNotAt(digit, position));
    findings.push({ rule: 'nowhere', digit, clues: [], given, facts: [isOut(digit)] });
  }
  return findings;
}
