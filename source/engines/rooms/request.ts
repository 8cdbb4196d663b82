// What someone asks for when they open a room, and the codes by which others find it.

import type { Rules } from '../contract.js';
import { accept, type Random, type Result, refuse } from '../contract.js';
import type { GameName } from '../games.js';
import { drawSecret, engineOf, gameNames } from '../games.js';
import { clean } from '../input.js';
import type { RoomPolicy, RoomSetup } from './room.js';

export const raceRounds = { least: 1, most: 10, usual: 3 } as const;
export const raceSeconds = { least: 10, most: 1800, usual: 180 } as const;

/** Sizes, secrets and ranges have been checked by whoever asked for them. */
export type RoomRequest = { readonly game: GameName; readonly rules: Rules; readonly isPrivate: boolean } & (
  | { readonly kind: 'duel'; readonly secret?: string }
  | {
      readonly kind: 'race';

      readonly rounds: number;
      readonly seconds: number;
      /** In place of drawn ones. The organiser knows these, and so only watches. */
      readonly secrets?: readonly string[];
      readonly watch: boolean;
    }
);

export function setUpRoom(
  request: RoomRequest,
  given: { readonly code: string; readonly policy: RoomPolicy; readonly openedAt: number },
  random: Random,
): RoomSetup {
  const { game, rules, isPrivate } = request;
  if (request.kind === 'duel') return { ...given, kind: 'duel', game, rules, isPrivate };
  const { rounds, seconds, watch } = request;

  const secrets = request.secrets ?? Array.from({ length: rounds }, () => drawSecret(game, rules, random));
  const organiserPlays = !watch && !request.secrets;
  return { ...given, kind: 'race', game, rules, isPrivate, secrets, seconds, organiserPlays };
}

/** No vowels, so no words on a classroom's wall. */
const letters = 'BCDFGHJKMNPQRSTVWXZ';

/** Four letters that are not taken: a room's code, or a guest's return code. */
export function drawCode(random: Random, isTaken: (code: string) => boolean): string {
  const code = Array.from({ length: 4 }, () => letters.charAt(random(letters.length))).join('');
  return isTaken(code) ? drawCode(random, isTaken) : code;
}

export type RoomCode = { readonly code: string; readonly returnCode?: string };

/** `CODE` or `CODE-XXXX`, in any case. No challenge code has either form. */
export function parseRoomCode(text: string): Result<RoomCode, 'bad-room-code'> {
  const [, code, returnCode] = /^([A-Z]{4})(?:[ -]?([A-Z]{4}))?$/.exec(clean(text).toUpperCase()) ?? [];
  return code ? accept({ code, returnCode }) : refuse('bad-room-code');
}

/** The game whose secrets are written like this one. If there is none, it is the one whose refusal says most. */
export function gameOfSecret(text: string): GameName {
  const fitting = gameNames.find((game) => engineOf(game).parseSecret(text, { zero: true }).ok);
  return fitting ?? (/^[a-z]/.test(clean(text)) ? 'bridge' : 'baseball');
}
