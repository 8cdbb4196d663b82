// The bridge as lines.

import { bridgeMap } from '../engines/bridge.js';
import type { SeenBridge } from '../machine/seen.js';
import type { Messages } from '../text/index.js';

export function tellBridge(
  { turns, path, fallen, attempts }: SeenBridge,
  told: SeenBridge | undefined,
  t: Messages,
  isSpoken: boolean,
): string[] {
  if (told?.turns.length === turns.length || turns.at(-1)?.kind === 'quit') return [];
  const heading = told?.attempts === attempts ? [] : [t.bridge.attempt(attempts)];
  const safe = isSpoken && !fallen ? [t.bridge.safe(path.length, path.endsWith('U'))] : [];
  return path ? [...heading, ...safe, ...bridgeMap(path, fallen)] : heading;
}

export function reportBridgeEnd({ path, fallen, outcome, attempts }: SeenBridge, t: Messages): string[] {
  const { final, success, total } = t.bridge;
  return [final, ...bridgeMap(path, fallen), '', success(outcome === 'won'), total(attempts)];
}
