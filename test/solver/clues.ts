import { type Clue, playBaseball, startBaseball } from '../../source/engines/baseball.js';

/** The clues that guesses and chances, separated by spaces, get from `secret`. */
export const cluesOf = (secret: string, moves: string): Clue[] =>
  (moves.match(/\S+/g) ?? []).map((move) => {
    const played = playBaseball(startBaseball(secret), move);
    if (!played.ok || played.value.turn.kind === 'giveup') throw new Error(`${move} gives no clue`);
    return played.value.turn;
  });
