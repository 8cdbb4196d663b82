// A player who keeps pressing `h`, and takes every mark that the coach makes.
import type { Clue } from '../../../source/engines/baseball.js';
import type { Rules } from '../../../source/engines/contract.js';
import { withFacts, withoutCells } from '../../../source/machine/baseball/notes.js';
import type { Advice, HintRequest } from '../../../source/machine/coach/advice.js';
import type { Language } from '../../../source/text/language.js';
import { advise } from '../../../source/views/coach/advice.js';
import { clueOf } from '../reference.js';

/** A hint with the notes before and after it. `guess` is what it says to type, if anything. */
export type Taken = Advice & { readonly before: string; readonly after: string; readonly guess?: string };

/** Every hint of one position, up to the one after which there is nothing more to ask for. */
export function* takeHints(start: HintRequest): Generator<Taken> {
  const { rules } = start;
  for (let request = start; ; ) {
    const advice = advise(request);
    const before = request.notes;
    const after = withFacts(withoutCells(before, rules, advice.erase), rules, advice.cells);
    const [only = '', ...others] = advice.says;
    const guess = others.length === 0 ? /\d{3,}/.exec(only)?.[0] : undefined;
    yield { ...advice, before, after, guess };
    if (guess && !only.includes('(h: ')) return;
    request = { ...request, notes: after, pace: advice.pace };
  }
}

export type Turn = {
  readonly clues: readonly Clue[];
  readonly says: readonly string[];
  readonly guess: string;
};

/** Plays a game by typing each guess as soon as it is suggested. `says` has a text for each press of the turn. */
export function followCoach(rules: Rules, secret: string, language: Language): Turn[] {
  const turns: Turn[] = [];
  let notes = '';
  while (turns.at(-1)?.guess !== secret) {
    const clues = turns.map(({ guess }) => clueOf(secret, guess));
    const says: string[] = [];
    for (const hint of takeHints({ rules, clues, notes, language })) {
      says.push(...hint.says);
      notes = hint.after;
      if (!hint.guess) continue;
      turns.push({ clues, says, guess: hint.guess });
      break;
    }
  }
  return turns;
}
