// Level 1 as a whole: all that one clue and the notes give.
import { byChances } from './chances.js';
import { byCounting } from './counts.js';
import type { Evidence } from './evidence.js';
import { byElimination } from './grid.js';
import type { Knowledge } from './knowledge.js';
import type { Finding } from './steps.js';

const survey = (knowledge: Knowledge, { guesses, chances }: Evidence, breaches: boolean): Finding[] =>
  byCounting(knowledge, guesses, breaches).concat(
    byElimination(knowledge, breaches),
    byChances(knowledge, chances, breaches),
  );

export const directFindings = (knowledge: Knowledge, evidence: Evidence): Finding[] =>
  survey(knowledge, evidence, false);

export const breachesOf = (knowledge: Knowledge, evidence: Evidence): Finding[] =>
  survey(knowledge, evidence, true);
