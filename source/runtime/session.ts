import type { Effect, Event } from '../machine/events.js';
import { reduce } from '../machine/reduce.js';
import { see } from '../machine/seen.js';
import type { Step } from '../machine/step.js';
import { messagesIn } from '../text/index.js';
import { shareLines } from '../views/share.js';
import { type View, view } from '../views/view.js';
import { askSolver } from './solving.js';
import { askStore } from './stored.js';
import type { World } from './world.js';

/** What only a front end can do. */
export type Shell = {
  share(text: string): void;
  quit(): void;
  /** Work in the background has thrown. */
  fail(error: unknown): void;
};

/** One player's running app. */
export type Session = {
  view(): View;
  subscribe(listener: () => void): () => void;
  dispatch(event: Event): void;
  /** The work that the next input should wait for, if there is any. */
  busy(): Promise<void> | undefined;
  /** Resolves once there is no work left at all, an analysis included. */
  idle(): Promise<void>;
  close(): void;
};

/** A front end is handed this, and so knows nothing of the world that its session runs in. */
export type OpenSession = (shell: Shell) => Session;

export function createSession(first: Step, world: World, shell: Shell): Session {
  let { state } = first;
  let shown: View;
  let solving: Promise<void> | undefined;
  let analysing: { done: Promise<void>; stop: AbortController } | undefined;
  let isClosed = false;
  const listeners = new Set<() => void>();

  function carryOut(effect: Effect): Event | undefined {
    switch (effect.type) {
      case 'ask-rival':
      case 'ask-aid': {
        // In turn, so that the answer to the latest question is the one that stays.
        const work = Promise.resolve(solving).then(() => askSolver(effect, world.random));
        const done: Promise<void> = work
          .then(dispatch)
          .catch(shell.fail)
          .then(() => {
            if (solving === done) solving = undefined;
          });
        solving = done;
        return undefined;
      }
      case 'analyse': {
        const stop = new AbortController();
        analysing = { stop, done: world.analyst(effect.job, dispatch, stop.signal).catch(shell.fail) };
        return undefined;
      }
      case 'stop-analysis':
        return void analysing?.stop.abort();
      case 'share':
        return void shell.share(shareLines(see(effect.game), messagesIn(state.settings.language)).join('\n'));
      case 'quit':
        return void shell.quit();
      default:
        return askStore(effect, world);
    }
  }

  function apply(step: Step): void {
    state = step.state;
    for (const effect of step.effects) {
      const event = carryOut(effect);
      if (event) apply(reduce(state, event));
      // The effects that are left were meant for a move that did not stand.
      if (event?.type === 'overtaken') return;
    }
  }

  /** Listeners hear of a step only when all that it stores is stored. */
  function run(step: Step): void {
    apply(step);
    const trouble = world.player.trouble();
    if (trouble?.cause !== state.trouble?.cause) apply(reduce(state, { type: 'trouble', trouble }));
    shown = view(state);
    for (const listener of listeners) listener();
  }

  function dispatch(event: Event): void {
    if (!isClosed) run(reduce(state, event));
  }

  run(first);
  return {
    view: () => shown,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    dispatch,
    busy: () => solving,
    async idle() {
      while (solving) await solving;
      await analysing?.done;
    },
    close() {
      isClosed = true;
      analysing?.stop.abort();
      world.player.flush();
    },
  };
}
