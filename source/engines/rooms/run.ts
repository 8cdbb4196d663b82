// One player's game in one round of a race.
import { type Baseball, playBaseball, startBaseball } from '../baseball.js';
import { type Bridge, playBridge, startBridge } from '../bridge.js';
import { accept, type Result } from '../contract.js';
import type { RaceSetup, Run } from './room.js';

export const startRun = (game: RaceSetup['game'], secret: string): Run => ({
  state: game === 'bridge' ? startBridge(secret) : startBaseball(secret),
  moves: [],
  clues: [],
  marks: [],
});

function bat(run: Run, before: Baseball, move: string): Result<Run> {
  const played = playBaseball(before, move);
  if (!played.ok) return played;
  const { state, turn } = played.value;
  if (turn.kind === 'giveup') return accept(giveUp(run));
  return accept({
    state,
    moves: [...run.moves, turn.kind === 'guess' ? turn.guess : move],
    clues: [...run.clues, turn],
    marks: [...run.marks, turn.kind === 'guess' ? turn.reply : 'chance'],
    outcome: state.outcome,
  });
}

/** Nobody is asked whether to try again: a fall leads straight back to the start. */
function step(run: Run, before: Bridge, move: string): Result<Run> {
  const stepped = playBridge(before, move);
  if (!stepped.ok) return stepped;
  const { state } = stepped.value;
  const moves = [...run.moves, move];
  if (!state.fallen) return accept({ ...run, state, moves, fall: undefined, outcome: state.outcome });
  const again = playBridge(state, 'R');
  return again.ok
    ? accept({ ...run, state: again.value.state, moves: [...moves, 'R'], fall: state.path })
    : again;
}

const giveUp = (run: Run): Run => ({ ...run, moves: [...run.moves, 'giveup'], outcome: 'quit' });

export function playRun(run: Run, move: string): Result<Run> {
  if ('points' in run.state) return bat(run, run.state, move);
  return move === 'giveup' ? accept(giveUp(run)) : step(run, run.state, move);
}
