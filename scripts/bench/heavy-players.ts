// Players who have far more on a host than anyone would, put into its folder before it starts.
import { generateKeyPairSync } from 'node:crypto';
import ssh2, { type ParsedKey } from 'ssh2';
import { secretAt } from '../../source/engines/baseball.js';
import { type Game, replay } from '../../source/engines/game.js';
import type { RaceSetup, RoomMove } from '../../source/engines/rooms/room.js';
import { fingerprint } from '../../source/host/secrets.js';
import { roomLimits } from '../../source/runtime/rooms/limits.js';
import { writeGame } from '../../source/store/games/write.js';
import { playerId } from '../../source/store/players/players.js';
import { roomStoreOf } from '../../source/store/rooms/index.js';
import type { Sql } from '../../source/store/sqlite/sql.js';
import type { Store } from '../../source/store/store.js';

export const longSecret = '28651';

/** `count` wrong guesses, and then the right one if it `isWon`. Each `id` has guesses of its own. */
function gameOf(id: number, count: number, isWon: boolean): Game {
  const guesses = Array.from({ length: count }, (_, index) =>
    secretAt({ size: 5 }, (id + index * 1009) % 15_120),
  );
  const moves = guesses
    .map((guess) => (guess === longSecret ? '12345' : guess))
    .concat(isWon ? longSecret : []);
  const record = { id: `${id}`, secret: longSecret, moves, assisted: false, notes: '', startedAt: id };
  const game = replay({ ...record, game: 'baseball', rules: { size: 5 }, mode: 'free' });
  if (!game.ok) throw new Error(game.reason.refusal);
  return game.value;
}

/** Far quicker than playing them. Each copy is a millisecond later than the last. */
function copyGames(sql: Sql, player: number, times: number): void {
  const columns =
    'player, game, rules, secret, mode, assisted, imported, notes, started_at, move_count, attempts, spent, outcome';
  sql.run(
    `WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT ?)
     INSERT INTO games (id, played_at, ${columns})
     SELECT id || '-' || n, played_at + n, ${columns} FROM copies, games WHERE player = ?`,
    ...[times - 1, player],
  );
  sql.run(
    `INSERT INTO moves SELECT copy.serial, number, move FROM games AS copy
     CROSS JOIN games AS first ON first.player = copy.player AND first.id = substr(copy.id, 1, instr(copy.id, '-') - 1)
     CROSS JOIN moves ON moves.game = first.serial WHERE copy.player = ?`,
    player,
  );
}

/** Gives the private key of a new player with so many won `games` of so many `guesses`, and as many unfinished. */
export function addPlayer({ database }: Store, guesses: number, games = 1): string {
  const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const privateKey = String(pair.privateKey.export({ type: 'sec1', format: 'pem' }));
  const owner = fingerprint(ssh2.utils.parseKey(privateKey) as ParsedKey);
  const written = database.write((sql) => {
    const player = playerId(sql, owner);
    for (const id of [2 * player, 2 * player + 1]) {
      writeGame(sql, { owner, game: gameOf(id, guesses, id % 2 === 0), from: 0, now: id });
    }
    copyGames(sql, player, games);
  });
  if (!written.ok) throw new Error(written.reason.cause);
  return privateKey;
}

/** Stores a finished race in which every pupil made `guessCount` wrong guesses in every round. */
export function addRace(
  { database }: Store,
  code: string,
  pupils: number,
  rounds: number,
  guessCount: number,
): void {
  const [rules, now] = [{ size: 3 }, Date.now()];
  const secrets = Array<string>(rounds).fill('987');
  const setup: RaceSetup = {
    ...{ kind: 'race', code, game: 'baseball', rules, isPrivate: true, policy: roomLimits.policy },
    ...{ openedAt: now, date: now, secrets, seconds: 1800, organiserPlays: false },
  };
  const joins = Array.from({ length: pupils + 1 }, (_, seat): RoomMove => {
    return { type: 'join', person: { id: `${seat}`, name: `pupil ${seat}`, returnCode: 'BBBB' } };
  });
  const guesses = Array.from({ length: guessCount * pupils }, (_, turn): RoomMove => {
    return { type: 'play', seat: 1 + (turn % pupils), move: secretAt(rules, (turn * 13) % 499) };
  });
  const round: RoomMove[] = [{ type: 'start-round', seat: 0 }, ...guesses, { type: 'end-round', seat: 0 }];
  const moves = [...joins, ...secrets.flatMap(() => round)].map((move) => ({ ...move, at: now }));
  const summary = { hasStarted: true, players: pupils };
  roomStoreOf(database).save({ setup, from: 0, moves, games: [], joined: [], summary, endedAt: now });
}
