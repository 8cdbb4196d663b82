import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshFolder } from '../support/folder.js';
import { needsPosix } from '../support/needs.js';
import { cli, launch } from '../support/pty.js';

needsPosix('hang-ups');

test.each([
  ['baseball', '╯', 129],
  ['baseball --plain', 'digits', 129],
  ['serve --port 0', 'ssh -p', 0],
])('closing the window ends `%s` cleanly', async (args, cue, code) => {
  const [folder, report] = [freshFolder(), join(freshFolder(), 'report')];
  // The outer shell stands for the window's own. The inner one outlives it, to tell how the game ended.
  const script = 'trap : HUP; "$NODE" "$CLI" $ARGS; echo $? >"$REPORT.part"; mv "$REPORT.part" "$REPORT"';
  const env = { NODE: process.execPath, CLI: cli, ARGS: args, REPORT: report, STRIKEBALL_HOME: folder };
  const window = launch(['-c', `sh -c '${script}'; true`], { command: 'sh', env });
  await window.waitFor(cue);
  window.kill();
  await expect.poll(() => existsSync(report)).toBe(true);
  // The end of input may be seen before the signal.
  expect([0, code]).toContain(Number(readFileSync(report, 'utf8')));
  expect(readdirSync(folder).filter((name) => name.endsWith('-wal'))).toEqual([]);
});
