import type { Visitor } from '../runtime/world.js';
import type { Store } from '../store/store.js';
import type { Identity } from './login.js';

/** A key holder's part of the host's store, or for a guest a store in memory that goes when they do. */
export function openVisitor(
  { name, key }: Identity,
  store: Store,
  dailySecret: Visitor['dailySecret'],
): { visitor: Visitor; close(): void } {
  if (key) return { visitor: { player: store.player(key, name), dailySecret, guest: false }, close() {} };
  const { player, close } = store.guest();
  return { visitor: { player, dailySecret, guest: true }, close };
}
