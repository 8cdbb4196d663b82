// What someone asks for when they open a room, and the codes by which others find it.
import { drawSecret } from '../baseball.js';
import { drawBridge } from '../bridge.js';
import { accept, type Random, type Result, refuse } from '../contract.js';
import { clean } from '../input.js';
import type { RaceSetup, RoomRules, RoomSetup } from './room.js';

export const raceRounds = { least: 1, most: 10, usual: 3 } as const;
export const raceSeconds = { least: 10, most: 1800, usual: 180 } as const;

/** Sizes, secrets and ranges have been checked by whoever asked for them. */
export type RoomRequest = { readonly size: number; readonly isPrivate: boolean } & (
  | { readonly kind: 'duel'; readonly secret?: string }
  | {
      readonly kind: 'race';
      readonly game: RaceSetup['game'];
      readonly rounds: number;
      readonly seconds: number;
      /** In place of drawn ones. The organiser knows these, and so only watches. */
      readonly secrets?: readonly string[];
      readonly watch: boolean;
    }
);

export function setUpRoom(
  request: RoomRequest,
  given: { readonly code: string; readonly rules: RoomRules; readonly openedAt: number },
  random: Random,
): RoomSetup {
  const { size, isPrivate } = request;
  if (request.kind === 'duel') return { ...given, kind: 'duel', size, isPrivate };
  const { game, rounds, seconds, watch } = request;
  const draw = game === 'bridge' ? drawBridge : drawSecret;
  const secrets = request.secrets ?? Array.from({ length: rounds }, () => draw(size, random));
  const organiserPlays = !watch && !request.secrets;
  return { ...given, kind: 'race', size, isPrivate, game, secrets, seconds, organiserPlays };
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
