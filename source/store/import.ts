// Reads what `history --json` wrote, as whatever tool saved it last.
import * as v from 'valibot';
import { accept, type Result, refuse } from '../engines/contract.js';
import { printable } from '../text/format.js';
import { historyFormat } from './export.js';
import { checkGame, type GameFault } from './import-game.js';
import type { FinishedGame } from './read-games.js';

/** In bytes. */
export const importLimit = 200 * 1024 * 1024;

/** Games count from 1. Every string is short, and safe to show on a terminal. */
export type ImportFault =
  | { readonly kind: 'empty' }
  | { readonly kind: 'json'; readonly detail: string }
  | { readonly kind: 'shape' }
  | { readonly kind: 'newer'; readonly format: number }
  | ((GameFault | { readonly kind: 'duplicate' }) & { readonly game: number; readonly id?: string });

const newerSchema = v.object({ format: v.pipe(v.number(), v.safeInteger(), v.gtValue(historyFormat)) });
const historySchema = v.object({ format: v.literal(historyFormat), games: v.array(v.unknown()) });
const namedSchema = v.object({ id: v.pipe(v.string(), v.nonEmpty()) });

function excerpt(text: string, length: number): string {
  const shown = text.length > length ? `${text.slice(0, length - 3)}...` : text;
  return printable(shown.replace(/[\t\r\n]+/g, ' '));
}

/** JSON begins with an ASCII character, so UTF-16 shows by a zero byte even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

function parseJson(bytes: Uint8Array): Result<unknown, ImportFault> {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).trim();
    return text === '' ? refuse({ kind: 'empty' }) : accept(JSON.parse(text));
  } catch (error) {
    return refuse({ kind: 'json', detail: excerpt((error as Error).message, 100) });
  }
}

/** Every game in the file, each replayed through the rules, or else the first fault. */
export function readHistory(bytes: Uint8Array): Result<FinishedGame[], ImportFault> {
  const json = parseJson(bytes);
  if (!json.ok) return json;
  if (v.is(newerSchema, json.value)) return refuse({ kind: 'newer', format: json.value.format });
  if (!v.is(historySchema, json.value)) return refuse({ kind: 'shape' });

  const games = new Map<string, FinishedGame>();
  for (const [index, item] of json.value.games.entries()) {
    const refuseGame = (fault: GameFault | { kind: 'duplicate' }): Result<never, ImportFault> =>
      refuse({
        ...fault,
        ...(fault.kind === 'move' && { move: excerpt(fault.move, 20) }),
        ...(v.is(namedSchema, item) && { id: excerpt(item.id, 40) }),
        game: index + 1,
      });
    const game = checkGame(item);
    if (!game.ok) return refuseGame(game.reason);
    const twin = games.get(game.value.id);
    if (twin && JSON.stringify(twin) !== JSON.stringify(game.value)) return refuseGame({ kind: 'duplicate' });
    games.set(game.value.id, game.value);
  }
  return accept([...games.values()]);
}
