// Level 1 reasoning: what follows from one clue and the known facts. Each rule looks either for new facts
// or, with `conflicts`, for a clue that the known facts break.
import { byChances } from './chances.js';
import { byCounting } from './counts.js';
import type { Evidence } from './evidence.js';
import { byElimination } from './grid.js';
import type { Knowledge } from './knowledge.js';
import type { Finding } from './steps.js';

const survey = (knowledge: Knowledge, { guesses, chances }: Evidence, conflicts: boolean): Finding[] =>
  byCounting(knowledge, guesses, conflicts).concat(
    byElimination(knowledge, conflicts),
    byChances(knowledge, chances, conflicts),
  );

export const directFindings = (knowledge: Knowledge, evidence: Evidence): Finding[] =>
  survey(knowledge, evidence, false);

export const conflictsIn = (knowledge: Knowledge, evidence: Evidence): Finding[] =>
  survey(knowledge, evidence, true);
