import { type GameName, gameNames } from './games.js';

export const modes = ['free', 'practice', 'daily', 'challenge', 'versus', 'duel', 'race'] as const;
export type Mode = (typeof modes)[number];

type ModeRules = {
  readonly games: readonly GameName[];
  /** Whether baseball has its chances. */
  readonly chances: boolean;
  /** Whether hints and assists may be used. Using one makes the game assisted. */
  readonly assists: boolean;
  /** Whether an unassisted win has a place among other players' results. */
  readonly ranked: boolean;
  /** The statistics that an unassisted game is counted in. Those of practice are never shown. */
  readonly counted: 'solo' | 'versus' | 'duel' | 'race' | 'practice';
};

/** This table says what each mode allows and how it is counted. Read it instead of comparing modes. */
export const modeRules: Readonly<Record<Mode, ModeRules>> = {
  free: { games: gameNames, chances: true, assists: true, ranked: false, counted: 'solo' },
  practice: { games: gameNames, chances: true, assists: true, ranked: false, counted: 'practice' },
  daily: { games: ['baseball'], chances: true, assists: true, ranked: true, counted: 'solo' },
  challenge: { games: gameNames, chances: true, assists: true, ranked: false, counted: 'solo' },
  versus: { games: ['baseball'], chances: false, assists: true, ranked: false, counted: 'versus' },
  duel: { games: ['baseball'], chances: false, assists: false, ranked: false, counted: 'duel' },
  race: { games: gameNames, chances: true, assists: false, ranked: false, counted: 'race' },
};

/** A past day's daily has no rank. */
export const isRanked = ({ mode, late }: { mode: Mode; late?: boolean }): boolean =>
  modeRules[mode].ranked && !late;

export type Category = ModeRules['counted'] | 'assisted';

export function categoryOf({ mode, assisted }: { mode: Mode; assisted: boolean }): Category {
  const { counted } = modeRules[mode];
  return assisted && counted !== 'practice' ? 'assisted' : counted;
}
