// A hint as the presses of `h` give it: where to look, why, and what is marked.
import type { Clue } from '../../engines/baseball.js';
import { factsIn } from '../../machine/baseball/notes.js';
import type { Advice, HintRequest } from '../../machine/coach/advice.js';
import { findHint, type Hint } from '../../solver/coach/hint.js';
import type { DeductionStep } from '../../solver/coach/steps.js';
import { hints } from '../../text/coach/hints.js';
import { explainStep, stateFacts } from './explain.js';

type Words = typeof hints.en;

const cluesOf = (steps: readonly DeductionStep[]): number[] =>
  [...new Set(steps.flatMap(({ clues }) => clues))].sort((one, other) => one - other);

function whereToLook(steps: readonly DeductionStep[], clues: readonly Clue[], t: Words): string {
  const names = cluesOf(steps)
    .flatMap((index) => clues[index] ?? [])
    .map((clue) => (clue.kind === 'guess' ? clue.guess : t.chances[clue.kind]));
  const last = steps.at(-1);
  if (names.length === 0 && last && 'digit' in last) return t.lookAtDigit(last.digit);
  if (names.length === 0 && last && 'position' in last) return t.lookAtPlace(last.position);
  const needsNotes = names.length === 0 || steps.some(({ given }) => given.length > 0);
  return t.look([...new Set(names), ...(needsNotes ? [t.yourNotes] : [])]);
}

function suggestion(hint: Extract<Hint, { kind: 'guess' }>, clues: readonly Clue[], t: Words): string {
  const [first] = clues;
  if (!first) return t.opener(hint.guess);
  if (hint.remaining === 1) return t.onlyOne(hint.guess);
  // A first clue with a strike often settles nothing, and a newcomer has been promised its meaning.
  const isUnread = clues.length === 1 && first.kind === 'guess' && first.reply.strikes > 0;
  return [...(isUnread ? [t.meaning(first)] : []), t.nothingLeft, t.suggest(hint)].join(' ');
}

export function advise({ rules, clues, notes, language }: HintRequest): Advice {
  const t = hints[language];
  const hint = findHint({ rules, clues, marks: factsIn(notes, rules) });
  const nothing = { pointed: [], erase: [], cells: [] };
  if (hint.kind === 'answer') return { ...nothing, says: [t.solved(hint.answer)] };
  if (hint.kind === 'guess') return { ...nothing, says: [suggestion(hint, clues, t)] };

  const steps = hint.kind === 'early' ? [] : hint.steps;
  const reason = steps.map((step) => explainStep(step, clues, language)).join('\n');
  const pointed = cluesOf(steps);
  if (hint.kind === 'step') {
    const marked = t.marked(stateFacts(steps.at(-1)?.facts ?? [], language));
    const says = [`${whereToLook(steps, clues, t)} (${t.again.why})`, `${reason} (${t.again.mark})`, marked];
    return { ...nothing, says, pointed, cells: hint.cells };
  }
  const { claim, erase } = hint;
  const look = pointed.length > 0 ? ` ${whereToLook(steps, clues, t)}` : '';
  const against = hint.kind === 'early' ? t.tooEarly(hint.example) : reason || t.noneFits;
  const says = [
    `${t.doubt(claim.digit)}${look} (${t.again.why})`,
    `${t.claims(stateFacts([claim], language))} ${against} (${t.again.erase})`,
    t.erased(claim.digit),
  ];
  return { ...nothing, says, pointed, erase };
}
