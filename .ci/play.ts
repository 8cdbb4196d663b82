// Wins a full-screen game with an installed copy, and finds that game in its history.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { launch } from '../test/support/pty.js';

const [command = '', dataDir = ''] = process.argv.slice(2);

const game = launch(['baseball', '--secret', '2865', '--lang', 'en', '--data-dir', dataDir], { command });
game.write('1234\r5678\r2865\r');
await game.waitFor('3 attempts');
game.write('\x04');
assert.equal(await game.exit, 0);
assert.match(String(execFileSync(command, ['history', '--json', '--data-dir', dataDir])), /5678/);
