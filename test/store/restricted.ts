// Run as a child process, under limits that can't be lifted again. Plays a move and prints what it sees.
import { statSync } from 'node:fs';
import { replay } from '../../source/engines/game.js';
import { openSqlite } from '../../source/store/sqlite/driver.js';
import { openStore, savedLanguage } from '../../source/store/store.js';

const [folder = '', record = ''] = process.argv.slice(2);
// Loads the driver now: `nobody` may not be able to read the checkout.
openSqlite(':memory:').close();
// File modes don't bind root.
if (process.getuid?.() === 0 && !(statSync(folder).mode & 0o200)) process.setuid?.('nobody');

const store = openStore(folder);
const player = store.local();
const game = replay(JSON.parse(record));
if (game.ok) player.save(game.value, 0, 1);
console.log(
  JSON.stringify({
    cause: store.problem()?.cause,
    languages: [savedLanguage(folder), player.settings().language],
    finished: player.finishedCount(),
    latest: player.unfinished(1)[0]?.id,
  }),
);
store.close();
