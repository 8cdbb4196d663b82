// Stores the one puzzle that a player has begun and not finished. The clues are made again from its seed.
import type { OpenPuzzle } from '../../machine/coach/advice.js';
import type { PlayerFile } from '../players/player-file.js';
import { playerId } from '../players/players.js';
import type { Sql } from '../sqlite/sql.js';
import type { Write } from '../sqlite/write-queue.js';

export type OpenPuzzles = {
  /** The puzzle replaces any other that was open. */
  saveOpenPuzzle(puzzle: OpenPuzzle): void;
  closePuzzle(id: string): void;
  openPuzzle(): OpenPuzzle | undefined;
};

const writeOpen: Write<{ owner: string; puzzle: OpenPuzzle }> = (sql, { owner, puzzle }) => {
  const { id, seed, level, answer, notes, isHinted, miss } = puzzle;
  const values = [playerId(sql, owner), id, seed, level, answer, notes, isHinted, miss];
  sql.run('REPLACE INTO open_puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?)', ...values);
};

const writeClosed: Write<{ owner: string; id: string }> = (sql, { owner, id }) => {
  sql.run('DELETE FROM open_puzzles WHERE player = ? AND id = ?', playerId(sql, owner), id);
};

function readOpen(sql: Sql, player: number): OpenPuzzle | undefined {
  const query =
    'SELECT id, seed, level, answer, notes, hinted AS isHinted, miss FROM open_puzzles WHERE player = ?';
  const row = sql.get<OpenPuzzle>(query, player);
  return row && { ...row, isHinted: Boolean(row.isHinted) };
}

export const openPuzzlesOf = ({ database, owner, read }: PlayerFile): OpenPuzzles => ({
  saveOpenPuzzle: (puzzle) =>
    void database.save(writeOpen, { owner, puzzle }, { owner, replaces: 'open puzzle' }),
  closePuzzle: (id) => void database.save(writeClosed, { owner, id }, { owner }),
  openPuzzle() {
    const puzzle = database.held(writeOpen, owner)[0]?.puzzle ?? read(readOpen);
    return database.held(writeClosed, owner).some(({ id }) => id === puzzle?.id) ? undefined : puzzle;
  },
});
