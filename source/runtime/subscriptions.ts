// Keeps running exactly the subscriptions that the state asks for.
import type { Report, Subscription } from '../machine/events.js';
import { analyse } from './analysis.js';
import { dayOf } from './calendar.js';
import { watchBoard } from './daily.js';
import { listenToRooms } from './rooms/calls.js';
import type { World } from './world.js';

export type Listener = { report(event: Report): void; fail(error: unknown): void };

/** A timer stands still while a laptop sleeps, so the date is looked at again and again. */
const dayCheckMs = 1000;

function watchDay({ now }: World, { report }: Listener, stop: AbortSignal): void {
  let day = dayOf(now());
  const timer = setInterval(() => {
    if (day === dayOf(now())) return;
    day = dayOf(now());
    report({ type: 'new-day' });
  }, dayCheckMs).unref();
  stop.addEventListener('abort', () => clearInterval(timer));
}

/** One that comes to an end by itself gives the promise of that. */
function start(
  wanted: Subscription,
  world: World,
  listener: Listener,
  stop: AbortSignal,
): Promise<void> | undefined {
  switch (wanted.type) {
    case 'midnight':
      return void watchDay(world, listener, stop);
    case 'board':
      return void stop.addEventListener('abort', watchBoard(world, wanted.id, listener.report));
    case 'room':
    case 'room-list':
    case 'stay-connected':
      return void stop.addEventListener('abort', listenToRooms(wanted, world, listener.report));
    case 'analysis':
      return analyse(wanted.game, world.runJob, listener.report, stop);
  }
}

export type Subscriptions = {
  follow(wanted: readonly Subscription[]): void;
  /** Resolves when those that come to an end have done so. */
  finished(): Promise<unknown>;
};

export function createSubscriptions(world: World, { report, fail }: Listener): Subscriptions {
  const running = new Map<string, { stop: AbortController; done?: Promise<void> }>();
  return {
    follow(subscriptions) {
      const wanted = new Map(subscriptions.map((each) => [`${each.type} ${each.id}`, each]));
      for (const [key, { stop }] of running) {
        if (wanted.has(key)) continue;
        running.delete(key);
        stop.abort();
      }
      for (const [key, subscription] of wanted) {
        if (running.has(key)) continue;
        const stop = new AbortController();
        const listener = { report: (event: Report) => void (stop.signal.aborted || report(event)), fail };
        running.set(key, { stop, done: start(subscription, world, listener, stop.signal)?.catch(fail) });
      }
    },
    finished: () => Promise.all([...running.values()].map(({ done }) => done)),
  };
}
