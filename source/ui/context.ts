import { createContext, use } from 'react';
import type { Input } from '../machine/events.js';
import type { Size } from '../terminal/connection.js';
import type { Messages } from '../text/index.js';
import type { View } from '../views/view.js';

/** One player's app, as every component sees it. Nothing about a player is global. */
export type Play = {
  readonly view: View;
  readonly t: Messages;
  /** The whole card, with its border. */
  readonly size: Size;
  send(input: Input): void;
  answer(text: string): void;
  /** Behind `useRemembered`. */
  readonly memory: Map<string, unknown>;
};

export const PlayContext = createContext<Play | undefined>(undefined);

export function useSession(): Play {
  const play = use(PlayContext);
  if (!play) throw new Error('A screen was drawn outside the app');
  return play;
}
