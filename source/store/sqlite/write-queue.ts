// Holds the writes that the file cannot take now, and makes them later in the order in which they came.
import type { Result } from '../../engines/contract.js';
import type { FileProblem } from '../../machine/records.js';
import type { Sql } from './sql.js';

export const mostHeldByOwner = 5000;
const mostHeld = 20_000;
/** A backlog is written this long at a time, so that keys are answered in between. */
const sliceMs = 10;
/** A few writes are no backlog, however slow the machine. */
const leastPerSlice = 5;

/** One kind of write. It may run more than once, each time in a new transaction, and must touch only `sql`. */
export type Write<Item, Value = void> = (sql: Sql, item: Item) => Value;

export type SaveOptions<Value> = {
  /** Whose write it is: a player's key, `localOwner`, or a name such as `room:KMTR`. */
  readonly owner: string;
  /** Takes the place of this owner's held write of the same name, and goes to the back of the queue. */
  readonly replaces?: string;
  /** Called once it is stored, be that at once or much later. */
  readonly onSaved?: (value: Value) => void;
};

/** `dropped`: too much is held already. */
export type Saving = 'saved' | 'held' | 'dropped';

export type WriteQueue = {
  /** Writes now if it can, and else holds the write. A fault of the program in a write made now is thrown. */
  save<Item, Value>(write: Write<Item, Value>, item: Item, options: SaveOptions<Value>): Saving;
  /** What is waiting to be written by `write`, oldest first, for a reader to lay over what the file says. */
  held<Item>(write: Write<Item, unknown>, owner: string): Item[];
  /** Writes for one slice of time, or until the file refuses. Says which it was, if any is left. */
  drain(): 'done' | 'more' | 'refused';
  size(): number;
  /** Why something of this owner's is held, or was dropped since their last write was stored. */
  trouble(owner: string): FileProblem | undefined;
};

type Entry = {
  readonly write: unknown;
  readonly item: unknown;
  readonly owner: string;
  readonly name: string | symbol;
  /** Gives the reason if the file refuses. */
  attempt(): FileProblem | undefined;
};

type Outside = {
  commit<Value>(work: (sql: Sql) => Value): Result<Value, FileProblem>;
  /** Called for the first of an owner's writes that are dropped in a row. */
  dropped(owner: string): void;
  failed(error: unknown): void;
};

export function createWriteQueue({ commit, dropped, failed }: Outside): WriteQueue {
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
      if (!ownersWithLoss.has(owner)) dropped(owner);
      ownersWithLoss.add(owner);
      return 'dropped';
    }
    queue.add(entry);
    byOwner.set(owner, entries.set(name, entry));
    return 'held';
  }

  /** `caller` is the write whose caller is still there to be thrown at. */
  function drain(caller?: Entry): ReturnType<WriteQueue['drain']> {
    const deadline = performance.now() + sliceMs;
    let tried = 0;
    for (const entry of queue) {
      try {
        const trouble = entry.attempt();
        refusal = trouble ?? refusal;
        if (trouble) return 'refused';
      } catch (error) {
        // It would fail for ever, and everyone's writes behind it would wait.
        remove(entry);
        if (entry === caller) throw error;
        ownersWithLoss.add(entry.owner);
        failed(error);
      }
      if (++tried >= leastPerSlice && queue.size > 0 && performance.now() > deadline) return 'more';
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
    trouble: (owner) => (byOwner.has(owner) || ownersWithLoss.has(owner) ? refusal : undefined),
  };
}
