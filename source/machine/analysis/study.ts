// The screens on which a finished game is studied.
import type { Game, GameOf } from '../../engines/game.js';
import type { Analysis } from '../../solver/analysis/analyse.js';
import type { ReviewStep } from '../../solver/analysis/review.js';

/** A game of baseball whose analysis is there. */
export type Study = { readonly game: GameOf<'baseball'>; readonly analysis: Analysis };

/** A guess that was tried in the place of one of the game's. */
export type Tried = { readonly guess: string; readonly step: ReviewStep };

export type StudyScreen =
  | {
      readonly name: 'analysis';
      readonly game: Game;
      readonly number?: number;
      /** From 0 to 1, until the analysis is there. */
      readonly progress: number;
      readonly analysis?: Analysis;
      /** The index of a clue. The one after the last stands for the Ace's game. Unset until it is moved. */
      readonly cursor?: number;
    }
  /** What the cursor was on. */
  | ({ readonly name: 'move'; readonly index: number } & Study)
  | ({
      readonly name: 'retry';
      readonly index: number;
      /** The retry's own, which are never stored. */
      readonly notes: string;
      readonly asking: { readonly for: 'guess' | 'notes' };
      readonly tried?: Tried;
    } & Study);

/** The cursor starts on the move that mattered most. */
export const cursorOf = ({ cursor, analysis }: { cursor?: number; analysis?: Analysis }): number =>
  cursor ?? analysis?.keyMove ?? 0;
