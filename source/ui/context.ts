import { createContext, use } from 'react';
import type { Input } from '../machine/events.js';
import type { View } from '../machine/view.js';
import type { Size } from '../terminal/connection.js';
import type { Text } from '../text/index.js';

/** One player's app, as every component sees it. Nothing about a player is global. */
export type Play = {
  readonly view: View;
  readonly t: Text;
  /** The whole card, with its border. */
  readonly size: Size;
  send(input: Input): void;
  answer(text: string): void;
  /** Behind `useRemembered`. */
  readonly memory: Map<string, unknown>;
};

export const PlayContext = createContext<Play | undefined>(undefined);

export function usePlay(): Play {
  const play = use(PlayContext);
  if (!play) throw new Error('A screen was drawn outside the app');
  return play;
}
