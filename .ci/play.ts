// Wins a full-screen game with an installed copy, finds that game in its history, and serves the page.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { launch } from '../test/support/pty.js';

const [command = '', dataDir = ''] = process.argv.slice(2);

const game = launch(['baseball', '--secret', '2865', '--lang', 'en', '--data-dir', dataDir], { command });
game.write('1234\r5678\r2865\r');
await game.waitFor('3 attempts');
game.write('\x04');
assert.equal(await game.exit, 0);
assert.match(String(execFileSync(command, ['history', '--json', '--data-dir', dataDir])), /5678/);

const host = launch(
  ['serve', '--port', '0', '--web', '--web-port', '0', '--lang', 'en', '--data-dir', dataDir],
  { command },
);
try {
  await host.waitFor('Data:');
  const url = /http:\S+/.exec(host.screen())?.[0] ?? '';
  assert.match(await (await fetch(url)).text(), /<script>.*xterm/s);
  const { headers } = await fetch(`${url}/identity`, { method: 'PUT', body: 'mina' });
  const socket = new WebSocket(url, { headers: { cookie: headers.get('set-cookie')?.split(';')[0] } });
  const [firstOutput] = await once(socket, 'message');
  assert.ok(String(firstOutput).includes('\x1b[?1049h'));
  socket.terminate();
} finally {
  host.kill();
}
