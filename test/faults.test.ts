// The built host and several players, while its file is locked, its disk fills and connections drop.
// Set SEED to try another order of events.
import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { databaseFile } from '../source/store/sqlite/location.js';
import { collect, connect, exec } from './host/helpers.js';
import { seeded } from './solver/reference.js';
import { openRaw } from './store/helpers.js';
import { needs } from './support/needs.js';
import { misses } from './support/session.js';
import { serve } from './support/ssh.js';

needs('prlimit');

const secret = '2865';
const question = 'Type 4 different digits';

/** Someone with a key, who remembers each game's moves as they were answered. */
function playerAt(port: number, name: string) {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const games: string[][] = [];
  let online: Awaited<ReturnType<typeof arrive>> | undefined;

  async function arrive() {
    const pem = privateKey.export({ type: 'sec1', format: 'pem' });
    const { client, socket } = await connect(port, { username: name, privateKey: pem });
    const isNew = (games.at(-1)?.at(-1) ?? secret) === secret;
    if (isNew) games.push([]);
    const channel = await exec(client, `${isNew ? `baseball --secret ${secret}` : ''} --lang en`);
    const shown = collect(channel);
    if (!isNew) channel.write('c\n');
    await expect.poll(shown).toContain(question);
    return { socket, channel, shown };
  }

  function drop(): void {
    online?.socket.destroy();
    online = undefined;
  }

  /** Gives what was shown after the reply. */
  async function guess(digits: string): Promise<string> {
    online ??= await arrive();
    const { channel, shown } = online;
    const reply = `#${games.at(-1)?.push(digits)} ${digits}`;
    const since = (): string => shown().split(reply)[1] ?? '';
    channel.write(`${digits}\n`);
    await expect.poll(since).toContain(digits === secret ? '4S 0B' : question);
    if (digits === secret) drop();
    return shown().slice(shown().indexOf(reply));
  }

  return { name, games, guess, drop };
}

test('no move is lost or stored twice', async () => {
  const random = seeded(Number(process.env.SEED ?? 2865));
  const host = await serve();
  const [reader, locker] = [openRaw(host.folder), openRaw(host.folder)];
  const players = ['mina', 'jun', 'sora', 'hana', 'tae'].map((name) => playerAt(host.port, name));
  const movesOf = reader.prepare(`
    SELECT (SELECT json_group_array(move ORDER BY number) FROM moves WHERE moves.game = serial) AS moves
    FROM games JOIN players ON players.id = player WHERE name = ? ORDER BY started_at`);
  const stored = (name: string): string[][] => movesOf.all(name).map(({ moves }) => JSON.parse(moves));

  const faults = { lock: false, full: false };
  function setLock(isOn: boolean): void {
    if (isOn !== faults.lock) locker.exec(isOn ? 'PRAGMA busy_timeout = 9000; BEGIN IMMEDIATE' : 'COMMIT');
    faults.lock = isOn;
  }
  /** The host may then make no file larger than nothing, so each of its writes fails as on a full disk. */
  function setFull(isOn: boolean): void {
    execFileSync('prlimit', ['--pid', `${host.child.pid}`, `--fsize=${isOn ? 0 : 'unlimited'}:`]);
    faults.full = isOn;
  }

  const seen = { saved: 0, held: 0 };
  for (const digits of misses(100)) {
    const player = players[random(players.length)];
    if (!player) continue;
    if (random(8) === 0) setLock(!faults.lock);
    if (random(8) === 0) setFull(!faults.full);
    if (random(6) === 0) player.drop();
    if (random(10) === 0 && player.games.length > 0) await player.guess(secret);
    const shown = await player.guess(digits);
    expect(shown).not.toContain(host.folder);
    const isHeld = shown.includes('(not saved)');
    seen[isHeld ? 'held' : 'saved']++;
    if (!isHeld) expect(stored(player.name)).toEqual(player.games);
  }
  expect(Math.min(seen.saved, seen.held)).toBeGreaterThan(10);

  setLock(true);
  for (const player of players) {
    await player.guess('1234');
    player.drop();
  }
  setLock(false);
  setFull(false);
  await expect.poll(() => players.map(({ name }) => stored(name))).toEqual(players.map(({ games }) => games));
  for (const cause of ['another program has locked it', 'the disk is full']) {
    expect(host.stdout()).toContain(`[ERROR] Cannot save to ${databaseFile(host.folder)}: ${cause}.`);
  }
});
