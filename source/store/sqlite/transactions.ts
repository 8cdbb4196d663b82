// Runs transactions on the file, and turns whatever is wrong with it into a `FileProblem`.
import { accept, type Result, refuse } from '../../engines/contract.js';
import type { FileProblem } from '../../machine/records.js';
import type { Checkpoints } from './checkpoints.js';
import type { Sqlite } from './driver.js';
import { type Opened, openToWrite } from './file.js';
import { withSchemaCheck } from './format.js';
import { type Locking, rollBack, type Sql, sqlOf, transact } from './sql.js';
import { diagnose, StoreError } from './trouble.js';
import { emptyLog } from './write-ahead-log.js';

/** The size of the write-ahead log is checked once in this many writes. */
const writesPerLogCheck = 16;

export type Transactions = {
  read<Value>(work: (sql: Sql) => Value): Result<Value, FileProblem>;
  write<Value>(work: (sql: Sql) => Value): Result<Value, FileProblem>;
  /** Makes one transaction of all the reads and writes until `work` ends. Throws a `StoreError`. */
  batch<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Says why no write can reach the file until it is reopened. */
  trouble(): FileProblem | undefined;
  /** Says why reads come from a fallback and not from the file, if they do. */
  unread(): FileProblem | undefined;
  /** Tries again to open a file that was locked or full at first. */
  reopen(): void;
  setLockTimeout(ms: number): void;
  close(): void;
};

export const isTemporary = ({ cause }: FileProblem): boolean => ['locked', 'full', 'other'].includes(cause);

export function transactionsOn(first: Opened, file: string, checkpoints: Checkpoints): Transactions {
  const statementsOf = (sqlite: Sqlite): Sql =>
    sqlOf({ prepare: (query) => withSchemaCheck(sqlite, file, (any) => any.prepare(query)) });
  let opened = first;
  let sql = opened.sqlite && statementsOf(opened.sqlite);
  let damage: FileProblem | undefined;
  let writes = 0;
  let reopenAt = 0;
  let isInBatch = false;

  const trouble = (): FileProblem | undefined => damage ?? opened.trouble;
  const writable = (): Sqlite | undefined => (trouble() || opened.isFallback ? undefined : opened.sqlite);
  const setLockTimeout = (ms: number): void => opened.sqlite?.exec(`PRAGMA busy_timeout = ${ms}`);

  function attempt<Value>(locking: Locking, work: (sql: Sql) => Value): Result<Value, FileProblem> {
    const [{ sqlite }, statements] = [opened, sql];
    if (!sqlite || !statements) return refuse(opened.trouble ?? { cause: 'no-driver', file });
    try {
      return accept(isInBatch ? work(statements) : transact(sqlite, locking, () => work(statements)));
    } catch (error) {
      const found = diagnose(error, file);
      if (found.cause === 'damaged') damage = found;
      return refuse(found);
    }
  }

  function write<Value>(work: (sql: Sql) => Value): Result<Value, FileProblem> {
    // If the file will never be writable, the fallback takes the writes, so that statistics and rooms work.
    const openTrouble = trouble();
    if (openTrouble && (!opened.isFallback || isTemporary(openTrouble))) return refuse(openTrouble);
    const sqlite = isInBatch ? undefined : writable();
    const written = attempt('IMMEDIATE', work);
    if (written.ok && sqlite && ++writes % writesPerLogCheck === 0) checkpoints.limitLog(sqlite);
    if (written.ok || !sqlite || !['full', 'other'].includes(written.reason.cause)) return written;
    // The write-ahead log may be what fills the disk, so it is emptied before one more try.
    return checkpoints.freeSpace(sqlite) ? attempt('IMMEDIATE', work) : written;
  }

  const firstWritable = writable();
  if (firstWritable) checkpoints.setUp(firstWritable);

  return {
    read: (work) => attempt('DEFERRED', work),
    write,
    async batch(work) {
      const [{ sqlite }, openTrouble] = [opened, trouble()];
      if (openTrouble || !sqlite) throw new StoreError(openTrouble ?? { cause: 'no-driver', file });
      try {
        sqlite.exec('BEGIN IMMEDIATE');
        isInBatch = true;
        const value = await work();
        sqlite.exec('COMMIT');
        return value;
      } catch (error) {
        rollBack(sqlite);
        throw new StoreError(diagnose(error, file));
      } finally {
        isInBatch = false;
      }
    },
    trouble,
    unread: () => (opened.isFallback || !opened.sqlite ? opened.trouble : undefined),
    reopen() {
      const began = performance.now();
      if (!opened.trouble || !isTemporary(opened.trouble) || began < reopenAt) return;
      try {
        const sqlite = openToWrite(file, 0);
        opened.sqlite?.close();
        opened = { sqlite };
        checkpoints.setUp(sqlite);
        sql = statementsOf(sqlite);
        damage = undefined;
      } catch (error) {
        // Upgrading a large file can take long before it fails, so retries get a twentieth of the time at most.
        reopenAt = began + 20 * (performance.now() - began);
        const found = diagnose(error, file);
        if (found.cause !== opened.trouble?.cause) opened = { ...opened, trouble: found };
      }
    },
    setLockTimeout,
    close() {
      const sqlite = writable();
      setLockTimeout(0);
      // Emptying the log makes a copy of the file alone complete. Closing would do it, but the driver waits until
      // its statements are garbage collected, which `process.exit` doesn't wait for.
      if (sqlite) emptyLog(sqlite, file);
      opened.sqlite?.close();
      opened = { trouble: { cause: 'other', file, detail: 'it is closed' } };
    },
  };
}
