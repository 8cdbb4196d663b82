// The file as every part of the store uses it: reads, writes that are held while they fail, and who is told.
import { type Result, refuse } from '../../engines/contract.js';
import type { FileProblem } from '../../machine/records.js';
import { type Opened, openEmpty, openFile } from './file.js';
import type { Sql } from './sql.js';
import { isTemporary, transactionsOn } from './transactions.js';
import { StoreError, type StoreReport } from './trouble.js';
import { createWriteQueue, type WriteQueue } from './write-queue.js';

export type { Write } from './write-queue.js';

/** How long to wait for another process's lock, where that holds up nobody else. */
export const lockTimeoutMs = 5000;
/** A host waits a moment as it starts, before it has players, and then catches up like any other time. */
const hostPatienceMs = 200;
const retryMs = 250;

/** A fault of the program is thrown from any of these, and never passed off as trouble with the file. */
export type Database = Pick<WriteQueue, 'save' | 'held'> & {
  readonly file: string;
  /** For a screen, which must go on: gives nothing if the read fails, and `trouble` tells why. */
  read<Value>(work: (sql: Sql) => Value): Value | undefined;
  /** For a result that others rely on: throws a `StoreError` unless it is what the file holds. */
  readOrThrow<Value>(work: (sql: Sql) => Value): Value;
  /** Throws a `StoreError` if `read` has just failed, or does not show what the file holds. */
  checkReadable(): void;
  /** Writes to the file now or never, for a caller that must know which. */
  write<Value>(work: (sql: Sql) => Value): Result<Value, FileProblem>;
  /** Makes all the writes until `work` ends, or none if it throws. For a process that does nothing else. */
  together<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Why what this owner has saved is not all in the file, or why the file is in trouble for everyone. */
  trouble(owner: string): FileProblem | undefined;
  /** Calls back when someone's `trouble` may have changed, but never from within a call. Gives a way to stop. */
  onTrouble(listener: () => void): () => void;
  /** Tries the held writes now. */
  flush(): void;
  close(): void;
};

/** What a host asks of its store. Its thread serves every player, so it never waits for a lock. */
export type Hosting = { report(report: StoreReport): void };

function databaseOf(opened: Opened, file: string, hosting?: Hosting): Database {
  const transactions = transactionsOn(opened, file);
  const listeners = new Set<() => void>();
  const faults: unknown[] = [];
  let readTrouble: FileProblem | undefined;
  let reported: FileProblem | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;
  let isTelling = false;

  const failed = (error: unknown): void =>
    hosting ? hosting.report({ kind: 'error', error }) : void faults.push(error);

  function tellListeners(): void {
    if (isTelling) return;
    isTelling = true;
    queueMicrotask(() => {
      isTelling = false;
      for (const listener of listeners) listener();
    });
  }

  function noted<Value>(result: Result<Value, FileProblem>): Result<Value, FileProblem> {
    if (!result.ok) begin(result.reason);
    return result;
  }

  const queue = createWriteQueue({
    commit: (work) => noted(transactions.write(work)),
    dropped: (owner) => hosting?.report({ kind: 'dropped', file, owner }),
    failed,
  });

  function begin(trouble: FileProblem): void {
    if (isClosed) return;
    if (isTemporary(trouble)) timer ??= setTimeout(retry, retryMs).unref();
    if (trouble.cause === reported?.cause) return;
    reported = trouble;
    // Having waited in vain once, don't hold up every move until the lock is gone.
    transactions.setPatience(0);
    hosting?.report({ kind: 'trouble', trouble });
    tellListeners();
  }

  function endIfOver(): void {
    if (!reported || queue.size() > 0 || readTrouble || transactions.trouble()) return;
    reported = undefined;
    transactions.setPatience(hosting ? 0 : lockTimeoutMs);
    hosting?.report({ kind: 'recovered', file });
    tellListeners();
  }

  function retry(): void {
    clearTimeout(timer);
    timer = undefined;
    const before = [queue.size(), readTrouble, transactions.trouble()];
    transactions.reopen();
    const lasting = transactions.trouble();
    if (lasting) begin(lasting);
    readTrouble = undefined;
    if (queue.drain() === 'more') {
      clearTimeout(timer);
      timer = setTimeout(retry, 0);
    }
    endIfOver();
    if ([queue.size(), readTrouble, lasting].some((now, index) => now !== before[index])) tellListeners();
  }

  function flush(): void {
    if (reported && !isClosed) retry();
  }

  if (hosting) transactions.setPatience(0);
  if (opened.trouble) begin(opened.trouble);

  return {
    file,
    read(work) {
      const read = noted(transactions.read(work));
      if (!read.ok) readTrouble = read.reason;
      return read.ok ? read.value : undefined;
    },
    readOrThrow(work) {
      const unread = transactions.unread();
      const read = unread ? refuse(unread) : noted(transactions.read(work));
      if (!read.ok) throw new StoreError(read.reason);
      return read.value;
    },
    checkReadable() {
      const trouble = transactions.unread() ?? readTrouble;
      if (trouble) throw new StoreError(trouble);
    },
    write(work) {
      flush();
      // It may not overtake what is held, and memory that stands in for the file would only lose it.
      const trouble = transactions.trouble() ?? (queue.size() > 0 ? reported : undefined);
      return trouble ? refuse(trouble) : noted(transactions.write(work));
    },
    together: transactions.together,
    save(write, item, options) {
      const [size, trouble] = [queue.size(), queue.trouble(options.owner)];
      const saving = queue.save(write, item, options);
      if (saving === 'saved') endIfOver();
      // Not for every move that is held, as each of a host's players listens.
      if (queue.size() < size || queue.trouble(options.owner)?.cause !== trouble?.cause) tellListeners();
      return saving;
    },
    held: queue.held,
    trouble: (owner) => transactions.trouble() ?? readTrouble ?? queue.trouble(owner),
    onTrouble(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    flush,
    close() {
      if (isClosed) return;
      isClosed = true;
      clearTimeout(timer);
      if (queue.size() > 0) transactions.reopen();
      // A host's players have gone by now, so it can afford to wait.
      if (hosting) transactions.setPatience(lockTimeoutMs);
      while (queue.drain() === 'more');
      if (queue.size() > 0) hosting?.report({ kind: 'abandoned', file, writes: queue.size() });
      transactions.close();
      if (faults.length > 0) throw faults[0];
    },
  };
}

/** Keeps games until it is closed. */
export const memoryDatabase = (): Database => databaseOf(openEmpty(':memory:'), ':memory:');

/** A file that can't be written is only read, and one that can't be read is done without: see `trouble`. */
export const openDatabase = (file: string, hosting?: Hosting): Database =>
  databaseOf(openFile(file, hosting ? hostPatienceMs : lockTimeoutMs), file, hosting);
