// The screens on which a finished game is studied.
import type { Game, GameOf } from '../../engines/game.js';
import type { Analysis } from '../../solver/analysis/analyse.js';
import type { ReviewStep } from '../../solver/analysis/review.js';
import type { Whose } from '../rooms/calls.js';

/** A study is a game of baseball together with its finished analysis. */
export type Study = { readonly game: GameOf<'baseball'>; readonly analysis: Analysis };

/** A guess that was tried in the place of one of the game's. */
export type Tried = { readonly guess: string; readonly step: ReviewStep };

export type StudyScreen =
  | {
      readonly name: 'analysis';
      readonly game: Game;
      readonly number?: number;
      /** This is set when an organiser has opened another player's game. */
      readonly whose?: Whose;
      /** The share of the analysis that is done, from 0 to 1. */
      readonly progress: number;
      readonly analysis?: Analysis;
      /** The cursor is a clue's index, or one past the last for the Ace's game. It is unset until it is moved. */
      readonly cursor?: number;
    }
  /** This page explains the move at `index`. */
  | ({ readonly name: 'move'; readonly index: number } & Study)
  | ({
      readonly name: 'retry';
      readonly index: number;
      /** A retry has notes of its own, which are never stored. */
      readonly notes: string;
      readonly asking: { readonly for: 'guess' | 'notes' };
      readonly tried?: Tried;
    } & Study);

/** The cursor starts on the move that mattered most. */
export const cursorOf = ({ cursor, analysis }: { cursor?: number; analysis?: Analysis }): number =>
  cursor ?? analysis?.keyMove ?? 0;

/** A whole game's skill and luck, from 0 to 100. A game in which no move was a choice has no skill. */
export type GameRating = { readonly skill?: number; readonly luck: number };
