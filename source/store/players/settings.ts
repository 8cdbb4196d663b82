// What a player has chosen, as JSON in their row. Nothing in it is believed unchecked.
import { sizes } from '../../engines/baseball.js';
import { parseLength } from '../../engines/bridge.js';
import { parseName } from '../../engines/names.js';
import type { Settings } from '../../machine/records.js';
import { languages } from '../../text/language.js';
import type { Sql } from '../sqlite/sql.js';
import type { Write } from '../sqlite/write-queue.js';
import { playerId } from './players.js';

type Check = (value: unknown) => boolean;

const isBoolean: Check = (value) => typeof value === 'boolean';
const isOneOf =
  (values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);

const checks: Readonly<Record<keyof Settings, Check>> = {
  language: isOneOf(languages),
  ascii: isBoolean,
  digits: isOneOf(sizes),
  versusDigits: isOneOf(sizes),
  length: (value) => typeof value === 'number' && parseLength(String(value)).ok,
  count: isBoolean,
  footprints: isBoolean,
  autoNotes: isBoolean,
  name: (value) => typeof value === 'string' && parseName(value).ok,
  motion: isBoolean,
};

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}

/** `isSound` is false if anything stored had to be passed over. */
export function readSettings(sql: Sql, player: number): { chosen: Partial<Settings>; isSound: boolean } {
  const row = sql.get<{ settings: string }>('SELECT settings FROM players WHERE id = ?', player);
  const stored = parseObject(row?.settings ?? '{}');
  if (!stored) return { chosen: {}, isSound: false };
  const given = Object.entries(checks).filter(([name]) => name in stored);
  const sound = given.filter(([name, check]) => check(stored[name]));
  const chosen = Object.fromEntries(sound.map(([name]) => [name, stored[name]]));
  return { chosen, isSound: sound.length === given.length };
}

/** The name that the player has chosen, or else their latest SSH user name. */
export const readPlayerName = (sql: Sql, player: number): string =>
  readSettings(sql, player).chosen.name ||
  (sql.get<{ name: string }>('SELECT name FROM players WHERE id = ?', player)?.name ?? '');

type SettingsChange = { readonly owner: string; readonly changes: Partial<Settings> };

/** Merges, so that two terminals changing different settings both have their way. Bad values go. */
export const writeSettings: Write<SettingsChange> = (sql, { owner, changes }) => {
  const player = playerId(sql, owner);
  const settings = { ...readSettings(sql, player).chosen, ...changes };
  sql.run('UPDATE players SET settings = ? WHERE id = ?', JSON.stringify(settings), player);
};
