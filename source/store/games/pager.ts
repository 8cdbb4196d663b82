// Reads a long list of games by place, newest first. OFFSET alone would step over every row before that
// place, so this steps from the nearest place that it knows: an end of the list, or where it read last.
import type { Sql } from '../sqlite/sql.js';

/** The `length` rows of `games` that meet a condition. */
type List = {
  readonly where: string;
  readonly parameters: readonly (string | number)[];
  readonly length: number;
};

type Key = { readonly at: number; readonly serial: number };
type Landmark = Key & { readonly place: number };

export type Pager = <Row>(sql: Sql, list: List, columns: string, skip: number, limit: number) => Row[];

const older = '(played_at, serial) <= (?, ?) ORDER BY played_at DESC, serial DESC';
const newer = '(played_at, serial) > (?, ?) ORDER BY played_at, serial';
const top: Landmark = { place: 0, at: Number.POSITIVE_INFINITY, serial: 0 };

function keyAt(sql: Sql, { where, parameters }: List, place: number, from: Landmark): Key | undefined {
  const [direction, steps] =
    place >= from.place ? [older, place - from.place] : [newer, from.place - place - 1];
  const query = `SELECT played_at AS at, serial FROM games WHERE ${where} AND ${direction} LIMIT 1 OFFSET ?`;
  return sql.get<Key>(query, ...parameters, from.at, from.serial, steps);
}

/** For one list of one player. */
export function createPager(): Pager {
  let last: { readonly version: string; readonly landmark: Landmark } | undefined;

  function find(sql: Sql, list: List, place: number): Key | undefined {
    // Places shift only when the list gains or loses a game, or one moves to its top.
    const version = JSON.stringify([list, keyAt(sql, list, 0, top)]);
    const bottom = { place: list.length, at: Number.NEGATIVE_INFINITY, serial: 0 };
    const known = [top, bottom, ...(last?.version === version ? [last.landmark] : [])];
    const distance = (landmark: Landmark): number => Math.abs(landmark.place - place);
    const nearest = known.reduce((one, other) => (distance(other) < distance(one) ? other : one));
    const key = keyAt(sql, list, place, nearest);
    last = key && { version, landmark: { ...key, place } };
    return key;
  }

  return (sql, list, columns, skip, limit) => {
    const start = skip === 0 ? top : skip < list.length && find(sql, list, skip);
    if (!start) return [];
    const query = `SELECT ${columns} FROM games WHERE ${list.where} AND ${older} LIMIT ?`;
    return sql.all(query, ...list.parameters, start.at, start.serial, limit);
  };
}
