import type { Clue, GuessClue } from '../engines/baseball.js';
import type { Game, GameRecord } from '../engines/game.js';
import type { GameName, Mode } from '../engines/modes.js';
import type { Level } from '../engines/versus.js';
import type { Settings, Statistic, Trouble } from './records.js';
import type { Analysis, AnswerCount, DayResult, HistoryPage, SavedGames } from './state.js';

/** A game to deal. Secrets that are not given are drawn. */
export type NewGame = {
  readonly game: GameName;
  readonly size: number;
  readonly mode: Mode;
  readonly secret?: string;
  readonly rival?: { readonly level: Level; readonly secret?: string };
};

/** What a player does. An `answer` is a key or a line, as typed: only the machine judges it. */
export type Input =
  | { readonly type: 'answer'; readonly text: string }
  | { readonly type: 'back' | 'help' | 'tab' | 'actions' | 'overflow' }
  /** An answer is being typed, which makes the last notice old news. */
  | { readonly type: 'typing' }
  | { readonly type: 'scroll'; readonly by: number }
  | { readonly type: 'mark'; readonly digit: number; readonly position?: number };

/** What comes back from an effect. One for a screen that has been left is ignored. */
export type Report =
  | { readonly type: 'shelf'; readonly shelf: SavedGames }
  | { readonly type: 'page'; readonly page: HistoryPage }
  | { readonly type: 'statistics'; readonly statistics: readonly Statistic[] }
  | { readonly type: 'day'; readonly day: DayResult }
  | { readonly type: 'opened' | 'overtaken'; readonly record: GameRecord }
  | { readonly type: 'recalled'; readonly record: GameRecord; readonly number: number }
  | { readonly type: 'missing' }
  | { readonly type: 'rival'; readonly id: string; readonly round: number; readonly guess: string }
  | { readonly type: 'aid'; readonly aid: AnswerCount }
  | { readonly type: 'progress'; readonly progress: number }
  | { readonly type: 'analysed'; readonly analysis: Analysis }
  | { readonly type: 'trouble'; readonly trouble: Trouble | undefined };

export type Event = Input | Report;

/** Done at once, before the player is shown anything: a move is on disk before its result is on screen. */
export type StoreEffect =
  | { readonly type: 'load-shelf'; readonly whole: boolean }
  | { readonly type: 'load-page'; readonly around: number; readonly whole: boolean }
  | { readonly type: 'load-statistics' }
  | { readonly type: 'load-day'; readonly day: string }
  | { readonly type: 'deal'; readonly order: NewGame }
  | { readonly type: 'open-daily' }
  | { readonly type: 'open'; readonly id: string }
  /** Finished game `number`, or else the last. */
  | { readonly type: 'recall'; readonly number?: number }
  /** `from` is the number of moves that the store should hold already. */
  | { readonly type: 'save'; readonly game: Game; readonly from: number }
  | { readonly type: 'save-notes'; readonly id: string; readonly notes: string }
  | { readonly type: 'save-settings'; readonly changes: Partial<Settings> };

/** Quick work for the solver. Keys wait for it, so that type-ahead plays as slow typing does. */
export type SolverEffect =
  | {
      readonly type: 'ask-rival';
      readonly id: string;
      readonly level: Level;
      readonly size: number;
      readonly clues: readonly GuessClue[];
    }
  | { readonly type: 'ask-aid'; readonly size: number; readonly clues: readonly Clue[] };

export type AnalysisJob = { readonly secret: string; readonly clues: readonly Clue[] };

export type Effect =
  | StoreEffect
  | SolverEffect
  | { readonly type: 'analyse'; readonly job: AnalysisJob }
  | { readonly type: 'stop-analysis' }
  | { readonly type: 'share'; readonly game: Game }
  | { readonly type: 'quit' };
