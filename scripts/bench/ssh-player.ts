import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import ssh2, { type Client, type ClientChannel, type PseudoTtyOptions } from 'ssh2';
import { secret } from './guesses.js';
import { sizeOf, startWithinMs } from './options.js';
import { lastWord } from './timed.js';

export type SshPlayer = { readonly client: Client; readonly board: ClientChannel; press(keys: string): void };

export const exec = (client: Client, command: string, pty?: PseudoTtyOptions): Promise<ClientChannel> =>
  new Promise((resolve, reject) => {
    client.exec(command, { pty }, (error, channel) => (error ? reject(error) : resolve(channel)));
  });

/** A new key, or a guest, logged in. */
export async function logIn(port: number, username: string, isGuest = false) {
  const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const socket = connect({ host: '127.0.0.1', port, noDelay: true });
  const client = new ssh2.Client().connect({
    sock: socket,
    username,
    privateKey: isGuest ? undefined : pair.privateKey.export({ type: 'sec1', format: 'pem' }),
    tryKeyboard: isGuest,
    // What OpenSSH chooses.
    algorithms: { cipher: ['chacha20-poly1305@openssh.com'] },
  });
  await once(client, 'ready');
  /** One TCP segment, as from OpenSSH. ssh2 would send a packet in three. */
  function send(channel: ClientChannel, keys: string): void {
    socket.cork();
    channel.write(keys);
    socket.uncork();
  }
  return { client, send };
}

/** A new player, or a guest, at a board that has been drawn. */
export async function arrive(port: number, { isGuest = false, size = sizeOf(0) } = {}): Promise<SshPlayer> {
  const { client, send } = await logIn(port, 'player', isGuest);
  const board = await exec(client, `baseball --secret ${secret}`, {
    term: 'xterm-256color',
    ...size,
  });
  await new Promise<void>((resolve) => {
    board.on('data', function look(bytes: Buffer) {
      if (bytes.includes(lastWord)) resolve(void board.off('data', look));
    });
  });
  return { client, board, press: (keys) => send(board, keys) };
}

/** Presses a key each second, answered or not, and gives the time from each to the next byte of paint. */
export async function play({ board, press }: SshPlayer, keys: string): Promise<number[]> {
  const waiting: number[] = [];
  const latencies: number[] = [];
  board.on('data', () => latencies.push(...waiting.splice(0).map((sent) => performance.now() - sent)));
  // By the clock. Players who slept a second after each key would fall into step at every pause of this process.
  let due = performance.now() + Math.random() * startWithinMs;
  for (const key of keys) {
    await sleep(Math.max(0, due - performance.now()));
    waiting.push(performance.now());
    press(key);
    due += 1000;
  }
  // A late answer is slow, not lost.
  for (let grace = 0; grace < 10 && waiting.length > 0; grace++) await sleep(1000);
  return latencies;
}

/** Leaves, and gives the moves of the game that the host has stored. */
export async function storedMoves({ client, board, press }: SshPlayer): Promise<string[]> {
  press('\x04');
  await once(board, 'close');
  const { games } = JSON.parse(await text(await exec(client, 'history --json')));
  await once(client.end(), 'close');
  return games[0]?.moves ?? [];
}
