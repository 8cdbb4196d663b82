import type { Language } from '../text/language.js';

/** What a client that draws around the terminal needs to know of the screen. The browser's page is one. */
export type ScreenStatus = {
  readonly language: Language;
  readonly playerName?: string;
  /** The keys that the footer offers, each as a character or by a name such as `Tab`. */
  readonly keys: readonly { readonly key: string; readonly label: string }[];
  /** Whether the screen asks for words, such as a name or a code. */
  readonly takesWords: boolean;
  /** The room that the player is in, to which a new connection should lead. */
  readonly room?: { readonly code: string; readonly isSeated: boolean };
};
