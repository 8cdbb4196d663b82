// Keeps the clues of different games apart. A transcript or a worksheet may hold several.
import type { Clue } from '../../../engines/baseball.js';
import { spellClue } from '../../../solver/clue.js';

/** A line of the input, as it was given. In JSON of many lines, `number` is not known. */
export type Line = { readonly number?: number; readonly text: string };

export type ClueOnLine = { readonly clue: Clue; readonly line: Line; readonly attempt?: number };
export type GameRead = { readonly clues: ClueOnLine[]; size?: number; zero?: boolean };

/** Whether a numbered guess starts the count again, as the first of another game or puzzle does. */
export function startsAgain({ clues }: GameRead, attempt: number, isFromPlainMode: boolean): boolean {
  const attempts = clues.filter(({ clue }) => clue.kind === 'guess').map((each) => each.attempt);
  // A worksheet numbers only the first clue of each puzzle, and a Markdown list may number every item 1.
  if (attempts[0] !== undefined && attempts.at(-1) === undefined) return true;
  return attempts.includes(attempt) && (isFromPlainMode || new Set(attempts).size > 1);
}

/**
 * The game with the most clues, and the first clue of any other game. A game that is printed again, in whole or
 * in part, is no other game: that happens when it is continued or analysed.
 */
export function mainGame(games: readonly GameRead[]): { game?: GameRead; other?: Line } {
  const played = games.filter(({ clues }) => clues.length > 0);
  const spelled = ({ clues }: GameRead): string[] => clues.map(({ clue }) => spellClue(clue));
  const includes = (one: GameRead, other: GameRead): boolean =>
    spelled(other).every((clue) => spelled(one).includes(clue));

  let [game] = played;
  for (const next of played) {
    if (!game || includes(game, next)) continue;
    if (!includes(next, game)) return { other: next.clues[0]?.line };
    game = { ...game, ...next };
  }
  return { game };
}
