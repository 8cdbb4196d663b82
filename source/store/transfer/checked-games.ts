// An import's games wait in a temporary database until all have been checked. SQLite keeps it in memory
// while it is small, and no crash leaves it behind.
import { tmpdir } from 'node:os';
import type { FinishedGame } from '../games/read.js';
import { openSqlite, type Sqlite } from '../sqlite/driver.js';
import { diagnose, StoreError } from '../sqlite/errors.js';
import { type Sql, sqlOf } from '../sqlite/sql.js';

const bytesPerBatch = 256 * 1024;

/** Each method throws a `StoreError` if there is no room for temporary files. */
export type CheckedGames = {
  /** Adds the game. It returns false if a different game has the same id. */
  add(game: FinishedGame): boolean;
  /** Yields the games in the order in which they were added. */
  batches(): Iterable<FinishedGame[]>;
  close(): void;
};

export function createCheckedGames(): CheckedGames {
  let opened: { sqlite: Sqlite; sql: Sql } | undefined;

  function open(): Sql {
    const sqlite = openSqlite('');
    opened = { sqlite, sql: sqlOf(sqlite) };
    sqlite.exec('PRAGMA cache_size = -16000; BEGIN; CREATE TABLE games (id TEXT UNIQUE, json TEXT)');
    return opened.sql;
  }

  function use<Value>(work: (sql: Sql) => Value): Value {
    try {
      return work(opened?.sql ?? open());
    } catch (error) {
      throw new StoreError(diagnose(error, tmpdir()));
    }
  }

  const jsonAt = (row: number): string | undefined =>
    use((sql) => sql.get<{ json: string }>('SELECT json FROM games WHERE rowid = ?', row)?.json);

  return {
    add: (game) =>
      use((sql) => {
        const row = [game.id, JSON.stringify(game)];
        const { changes } = sql.run('INSERT INTO games VALUES (?, ?) ON CONFLICT DO NOTHING', ...row);
        return changes > 0 || sql.get('SELECT 1 FROM games WHERE id = ? AND json = ?', ...row) !== undefined;
      }),

    *batches() {
      let [batch, bytes]: [FinishedGame[], number] = [[], 0];
      for (let row = 1, json = jsonAt(row); json; json = jsonAt(++row)) {
        batch.push(JSON.parse(json));
        bytes += json.length;
        if (bytes < bytesPerBatch) continue;
        yield batch;
        [batch, bytes] = [[], 0];
      }
      yield batch;
    },

    close: () => opened?.sqlite.close(),
  };
}
