// A game opens by playing its moves again. A very long one does so a part at a time, so that a host's
// other players get their turns.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { playMoves, replay } from '../engines/game.js';
import type { Report } from '../machine/events.js';

const movesPerPart = 2000;

type Opening = Extract<Report, { type: 'opened' | 'recalled' }>;

export const opensLongGame = (report: Report | undefined): report is Opening =>
  (report?.type === 'opened' || report?.type === 'recalled') && report.record.moves.length > movesPerPart;

/** Returns the same report, with its game replayed. */
export async function replayInParts(report: Opening): Promise<Report> {
  const { moves } = report.record;
  let game = replay({ ...report.record, moves: [] });
  for (let start = 0; game.ok && start < moves.length; start += movesPerPart) {
    await nextTurn();
    game = playMoves(game.value, moves.slice(start, start + movesPerPart));
  }
  return game.ok ? { ...report, record: game.value } : { type: 'missing', isListed: true };
}
