// Queues the writes that the file cannot take now, and retries them in the order in which they came.
import type { Result } from '../../engines/contract.js';
import type { FileProblem } from '../../machine/records.js';
import type { Sql } from './sql.js';

export const mostHeldByOwner = 5000;
const mostHeld = 20_000;
/** The queue is written in batches of this length, so that keys are answered in between. */
const batchMs = 10;
/** A batch has at least this many writes, however slow the machine. */
const leastPerBatch = 5;

/** One kind of write. It may run more than once, each time in a new transaction, and must touch only `sql`. */
export type Write<Item, Value = void> = (sql: Sql, item: Item) => Value;

export type SaveOptions<Value> = {
  /** Whose write it is: a player's key, `localOwner`, or a name such as `room:KMTR`. */
  readonly owner: string;
  /** A name for the write. It replaces this owner's queued write of that name, and goes to the back. */
  readonly replaces?: string;
  /** This is called when the write is stored, whether at once or much later. */
  readonly onSaved?: (value: Value) => void;
};

/** A write is `held` while it is queued, and `dropped` if the queue is full. */
export type Saving = 'saved' | 'held' | 'dropped';

export type WriteQueue = {
  /** Writes now if it can, and otherwise queues the write. It throws if the write has a bug and runs now. */
  save<Item, Value>(write: Write<Item, Value>, item: Item, options: SaveOptions<Value>): Saving;
  /** Returns the queued items of one kind of write, oldest first, for a reader to add to what the file has. */
  held<Item>(write: Write<Item, unknown>, owner: string): Item[];
  /** Writes one batch, or until the file refuses. */
  drain(): 'done' | 'more' | 'refused';
  size(): number;
  /** Says why a write of this owner's is queued, or was dropped since their last one was stored. */
  problem(owner: string): FileProblem | undefined;
};

type Entry = {
  readonly write: unknown;
  readonly item: unknown;
  readonly owner: string;
  readonly name: string | symbol;
  /** Tries the write, and returns the reason if the file refuses. */
  attempt(): FileProblem | undefined;
};

type QueueOptions = {
  commit<Value>(work: (sql: Sql) => Value): Result<Value, FileProblem>;
  /** This is called for the first of an owner's writes that are dropped in a row. */
  onDropped(owner: string): void;
  onError(error: unknown): void;
};

export function createWriteQueue({ commit, onDropped, onError }: QueueOptions): WriteQueue {
  const queue = new Set<Entry>();
  const byOwner = new Map<string, Map<Entry['name'], Entry>>();
  const ownersWithLoss = new Set<string>();
  let refusal: FileProblem | undefined;

  function remove(entry: Entry): void {
    const entries = byOwner.get(entry.owner);
    queue.delete(entry);
    entries?.delete(entry.name);
    if (entries?.size === 0) byOwner.delete(entry.owner);
  }

  function hold(entry: Entry): Saving {
    const { owner, name } = entry;
    const entries = byOwner.get(owner) ?? new Map<Entry['name'], Entry>();
    const older = entries.get(name);
    if (older) remove(older);
    if (entries.size >= mostHeldByOwner || queue.size >= mostHeld) {
      if (!ownersWithLoss.has(owner)) onDropped(owner);
      ownersWithLoss.add(owner);
      return 'dropped';
    }
    queue.add(entry);
    byOwner.set(owner, entries.set(name, entry));
    return 'held';
  }

  /** `caller` is the write that is being saved right now, so an error in it can be thrown to its caller. */
  function drain(caller?: Entry): ReturnType<WriteQueue['drain']> {
    const deadline = performance.now() + batchMs;
    let tried = 0;
    for (const entry of queue) {
      try {
        const problem = entry.attempt();
        refusal = problem ?? refusal;
        if (problem) return 'refused';
      } catch (error) {
        // A write with a bug would fail for ever, and hold up every write behind it.
        remove(entry);
        if (entry === caller) throw error;
        ownersWithLoss.add(entry.owner);
        onError(error);
      }
      if (++tried >= leastPerBatch && queue.size > 0 && performance.now() > deadline) return 'more';
    }
    return 'done';
  }

  return {
    save(write, item, { owner, replaces, onSaved }) {
      const entry: Entry = {
        write,
        item,
        owner,
        name: replaces ?? Symbol(),
        attempt() {
          const written = commit((sql) => write(sql, item));
          if (!written.ok) return written.reason;
          remove(entry);
          onSaved?.(written.value);
          return undefined;
        },
      };
      const saving = hold(entry);
      drain(entry);
      if (saving === 'dropped' || queue.has(entry)) return saving;
      ownersWithLoss.delete(owner);
      return 'saved';
    },
    held: <Item>(write: Write<Item, unknown>, owner: string) =>
      [...(byOwner.get(owner)?.values() ?? [])]
        .filter((entry) => entry.write === write)
        .map(({ item }) => item as Item),
    drain: () => drain(),
    size: () => queue.size,
    problem: (owner) => (byOwner.has(owner) || ownersWithLoss.has(owner) ? refusal : undefined),
  };
}
