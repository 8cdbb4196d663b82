// What a player sees of an analysis, of one of its moves and of a retry.

import { hasPassed } from '../../machine/analysis/retry.js';
import { cursorOf, type StudyScreen } from '../../machine/analysis/study.js';
import type { Whose } from '../../machine/rooms/calls.js';
import { type Seen, type SeenBoard, see } from '../../machine/seen.js';
import type { Asking, ScreenOf } from '../../machine/state.js';
import type { Analysis } from '../../solver/analysis/analyse.js';
import type { Messages } from '../../text/index.js';
import type { Language } from '../../text/language.js';
import { boardOfClues } from '../baseball/board.js';
import { judgeRetry } from './grades.js';

export type Studied = { readonly seen: SeenBoard; readonly analysis: Analysis };

/** What could be deduced before a move, and the answers that were left if they were few. */
export type KnownBeforeMove = { readonly reasons: readonly string[]; readonly answers?: readonly string[] };

export function knownBefore({ situations }: Analysis, index: number, language: Language): KnownBeforeMove {
  const { reasons = [], answers } = situations.findLast(({ from }) => from <= index) ?? {};
  return { reasons: reasons.flatMap((reason) => reason[language] ?? []), answers };
}

export type StudyView =
  | {
      readonly name: 'analysis';
      readonly seen: Seen;
      readonly number?: number;
      readonly whose?: Whose;
      readonly progress: number;
      readonly analysis?: Analysis;
      readonly cursor: number;
    }
  | ({ readonly name: 'move'; readonly index: number; readonly known: KnownBeforeMove } & Studied)
  | RetryView;

/** A retry's view holds neither the secret, nor the later moves, nor the analysis with its better guess. */
type RetryView = {
  readonly name: 'retry';
  readonly position: SeenBoard;
  readonly asking: Asking;
  /** The title reads like `Retry 1 of 3`. */
  readonly title: string;
  /** The task or, once a guess has been tried, the judgement on it. */
  readonly message: string;
  /** The guess that passed, once one has. */
  readonly passedWith?: string;
};

function viewRetry(retry: ScreenOf<'retry'>, t: Messages): RetryView {
  const { game, analysis, index, notes, asking, tried } = retry;
  const clues = game.state.clues.slice(0, index);
  const played = game.state.clues.at(index);
  const task = t.analysis.retry.task(played?.kind === 'guess' ? played.guess : '');
  return {
    name: 'retry',
    position: boardOfClues(`${game.id} retry ${index}`, game.rules, clues, notes),
    asking,
    title: t.analysis.retry.title(analysis.retries.indexOf(index) + 1, analysis.retries.length),
    message: tried ? judgeRetry(tried, clues, t).join(' ') : task,
    passedWith: hasPassed(tried) ? tried?.guess : undefined,
  };
}

export function viewStudy(screen: StudyScreen, language: Language, t: Messages): StudyView {
  if (screen.name === 'retry') return viewRetry(screen, t);
  if (screen.name === 'move') {
    const { game, analysis, index } = screen;
    return { name: 'move', seen: see(game), analysis, index, known: knownBefore(analysis, index, language) };
  }
  const { game, whose, number, progress, analysis } = screen;
  return { name: 'analysis', seen: see(game), whose, number, progress, analysis, cursor: cursorOf(screen) };
}
