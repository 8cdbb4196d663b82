// A hint as the presses of `h` give it: where to look, why, and what is marked.
import type { Clue } from '../../engines/baseball.js';
import { factsIn } from '../../machine/baseball/notes.js';
import type { Advice, HintRequest } from '../../machine/coach/advice.js';
import { findHint, type Hint } from '../../solver/coach/hint.js';
import type { Mistake } from '../../solver/coach/marks.js';
import type { Proof } from '../../solver/coach/steps.js';
import { hints } from '../../text/coach/hints.js';
import { explainProofs, stateConclusion, stateFacts } from './explain.js';

type Words = typeof hints.en;
type Said = Partial<Advice> & Pick<Advice, 'says'>;

const cluesOf = (proofs: readonly Proof[]): number[] =>
  [...new Set(proofs.flatMap(({ clues }) => clues))].sort((one, other) => one - other);

/** Says what the next press does. A supposition's lines hold nothing else, so this goes before them. */
const offering = (text: string, next: string): string => text.replace(/(?=\n )|$/, ` (${next})`);

const nameOf = (clue: Clue, t: Words): string => (clue.kind === 'guess' ? clue.guess : t.chances[clue.kind]);

/** There is nowhere to point when the proofs use every clue that the player has. */
function whereToLook(proofs: readonly Proof[], clues: readonly Clue[], t: Words): string | undefined {
  const names = new Set(
    cluesOf(proofs)
      .flatMap((index) => clues[index] ?? [])
      .map((clue) => nameOf(clue, t)),
  );
  const last = proofs.at(-1);
  if (!last || clues.every((clue) => names.has(nameOf(clue, t)))) return undefined;
  if (names.size === 0 && 'digit' in last) return t.lookAtDigits(last.facts.map(({ digit }) => digit));
  if (names.size === 0 && 'position' in last) return t.lookAtPlace(last.position);
  const needsNotes = names.size === 0 || proofs.some(({ given }) => given.length > 0);
  return t.look([...names, ...(needsNotes ? [t.yourNotes] : [])]);
}

function tellStep(proofs: readonly Proof[], { rules, clues, language }: HintRequest): Said {
  const t = hints[language];
  const look = whereToLook(proofs, clues, t);
  const cells = proofs.flatMap(({ facts }) => facts);
  const says = [
    ...(look ? [offering(look, t.next.why)] : []),
    offering(explainProofs(proofs, rules.size, clues, language), t.next.mark),
    t.marked(stateConclusion(proofs, clues, language)),
  ];
  return {
    says,
    pointed: cluesOf(proofs),
    cells,
    highlighted: [...cells, ...proofs.flatMap(({ given }) => given)],
  };
}

/** What is proved against a mark is marked in its place, so that no later hint proves it again. */
function tellMistake(mistake: Mistake, { rules, clues, notes, language }: HintRequest): Said {
  const t = hints[language];
  const { claim, erase } = mistake;
  const proofs = mistake.kind === 'wrong' ? mistake.proofs : [];
  const cells = proofs.flatMap(({ facts }) => facts);
  const claimed = stateFacts([claim], language);
  const reasons = proofs.map((proof) => explainProofs([proof], rules.size, clues, language));
  const verdict =
    mistake.kind === 'early'
      ? t.tooEarly(claim.digit, claimed, mistake.example)
      : [t.wrong(claim.digit, claimed), ...(reasons.length > 0 ? reasons : [t.noneFits])].join('\n');

  const look = whereToLook(proofs, clues, t);
  const hasOtherMarks = factsIn(notes, rules).some(({ digit }) => digit !== claim.digit);
  const says = [
    ...(look || hasOtherMarks ? [offering([t.doubt(claim.digit), look].join(' ').trim(), t.next.why)] : []),
    offering(verdict, t.next.correct),
    (cells.length > 0 ? t.corrected : t.erased)(claim.digit),
  ];
  return { says, pointed: cluesOf(proofs), erase, cells, highlighted: [claim, ...cells] };
}

function tellGuess(hint: Extract<Hint, { kind: 'guess' }>, { clues, language }: HintRequest): string {
  const t = hints[language];
  const [first] = clues;
  if (!first) return t.opener(hint.guess);
  if (hint.remaining === 1) return t.onlyOne(hint.guess);
  // A first clue with strikes and balls often settles nothing, and a newcomer has been promised its meaning.
  const isUnread =
    clues.length === 1 && first.kind === 'guess' && first.reply.strikes * first.reply.balls > 0;
  const said = [t.suggest(hint), ...(isUnread ? [t.meaning(first)] : [])].join(' ');
  if (hint.rest === 'hints') return offering(said, t.next.more);
  return hint.rest === 'nothing' ? `${said} ${t.nothingLeft}` : said;
}

function tell(hint: Hint, request: HintRequest): Said {
  switch (hint.kind) {
    case 'answer':
      return { says: [hints[request.language].solved(hint.answer)] };
    case 'guess':
      return { says: [tellGuess(hint, request)] };
    case 'step':
      return tellStep(hint.proofs, request);
    default:
      return tellMistake(hint, request);
  }
}

export function advise(request: HintRequest): Advice {
  const { rules, clues, notes, pace = { hints: 0, hasSuggested: false } } = request;
  const hint = findHint({ rules, clues, marks: factsIn(notes, rules), pace });
  const after = { hints: pace.hints + 1, hasSuggested: pace.hasSuggested || hint.kind === 'guess' };
  return { pointed: [], highlighted: [], erase: [], cells: [], pace: after, ...tell(hint, request) };
}
