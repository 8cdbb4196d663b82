// Runs transactions on the file, and turns whatever is wrong with it into a `FileProblem`.
import { accept, type Result, refuse } from '../../engines/contract.js';
import type { FileProblem } from '../../machine/records.js';
import type { Sqlite } from './driver.js';
import { type Opened, openToWrite } from './file.js';
import { blamingSchema } from './format.js';
import { type Locking, rollBack, type Sql, sqlOf, transact } from './sql.js';
import { diagnose, StoreError } from './trouble.js';
import { emptyLog, fitLogToDisk } from './write-ahead-log.js';

/** How often the room on the disk is looked at. */
const writesPerLook = 16;

export type Transactions = {
  read<Value>(work: (sql: Sql) => Value): Result<Value, FileProblem>;
  write<Value>(work: (sql: Sql) => Value): Result<Value, FileProblem>;
  /** Makes one transaction of all the reads and writes until `work` ends. Throws a `StoreError`. */
  together<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Why no write reaches the file, for as long as it is open as it is now. */
  trouble(): FileProblem | undefined;
  /** Why reads do not show the file, if they don't. */
  unread(): FileProblem | undefined;
  /** Tries again to open a file that was locked or full at first. */
  reopen(): void;
  setPatience(ms: number): void;
  close(): void;
};

export const isTemporary = ({ cause }: FileProblem): boolean => ['locked', 'full', 'other'].includes(cause);

export function transactionsOn(first: Opened, file: string): Transactions {
  const statementsOf = (sqlite: Sqlite): Sql =>
    sqlOf({ prepare: (query) => blamingSchema(sqlite, file, (any) => any.prepare(query)) });
  let opened = first;
  let sql = opened.sqlite && statementsOf(opened.sqlite);
  let damage: FileProblem | undefined;
  let writes = 0;
  let reopenAt = 0;
  let isTogether = false;

  const trouble = (): FileProblem | undefined => damage ?? opened.trouble;
  const writable = (): Sqlite | undefined => (trouble() || opened.isStandIn ? undefined : opened.sqlite);
  const setPatience = (ms: number): void => opened.sqlite?.exec(`PRAGMA busy_timeout = ${ms}`);

  function attempt<Value>(locking: Locking, work: (sql: Sql) => Value): Result<Value, FileProblem> {
    const [{ sqlite }, statements] = [opened, sql];
    if (!sqlite || !statements) return refuse(opened.trouble ?? { cause: 'no-driver', file });
    try {
      return accept(isTogether ? work(statements) : transact(sqlite, locking, () => work(statements)));
    } catch (error) {
      const found = diagnose(error, file);
      if (found.cause === 'damaged') damage = found;
      return refuse(found);
    }
  }

  function write<Value>(work: (sql: Sql) => Value): Result<Value, FileProblem> {
    // Memory takes the writes that the file never will, so that statistics and rooms go on working.
    const lasting = trouble();
    if (lasting && (!opened.isStandIn || isTemporary(lasting))) return refuse(lasting);
    const sqlite = isTogether ? undefined : writable();
    if (sqlite && ++writes % writesPerLook === 0) fitLogToDisk(sqlite, file);
    const written = attempt('IMMEDIATE', work);
    if (written.ok || !sqlite || !['full', 'other'].includes(written.reason.cause)) return written;
    // The room may only be taken by the log.
    setPatience(0);
    fitLogToDisk(sqlite, file);
    return emptyLog(sqlite, file) ? attempt('IMMEDIATE', work) : written;
  }

  return {
    read: (work) => attempt('DEFERRED', work),
    write,
    async together(work) {
      const [{ sqlite }, lasting] = [opened, trouble()];
      if (lasting || !sqlite) throw new StoreError(lasting ?? { cause: 'no-driver', file });
      try {
        sqlite.exec('BEGIN IMMEDIATE');
        isTogether = true;
        const value = await work();
        sqlite.exec('COMMIT');
        return value;
      } catch (error) {
        rollBack(sqlite);
        throw new StoreError(diagnose(error, file));
      } finally {
        isTogether = false;
      }
    },
    trouble,
    unread: () => (opened.isStandIn || !opened.sqlite ? opened.trouble : undefined),
    reopen() {
      const began = performance.now();
      if (!opened.trouble || !isTemporary(opened.trouble) || began < reopenAt) return;
      try {
        const sqlite = openToWrite(file, 0);
        opened.sqlite?.close();
        opened = { sqlite };
        sql = statementsOf(sqlite);
        damage = undefined;
      } catch (error) {
        // Upgrading a large file can take long before it fails, and should not be most of what the thread does.
        reopenAt = began + 20 * (performance.now() - began);
        const found = diagnose(error, file);
        if (found.cause !== opened.trouble?.cause) opened = { ...opened, trouble: found };
      }
    },
    setPatience,
    close() {
      const sqlite = writable();
      setPatience(0);
      // So that a copy of the file alone is whole. Closing would do it, but the driver puts that off until
      // its statements are garbage collected, which `process.exit` doesn't wait for.
      if (sqlite) emptyLog(sqlite, file);
      opened.sqlite?.close();
      opened = { trouble: { cause: 'other', file, detail: 'it is closed' } };
    },
  };
}
