// Times the solver at 5 digits, over the same seeded games on every run: alone, and in the built program.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Clue } from '../../source/engines/baseball.js';
import { drawSecret } from '../../source/engines/games.js';
import { signsFor } from '../../source/engines/signs/make.js';
import { startJob } from '../../source/runtime/jobs.js';
import { bestMove } from '../../source/solver/best.js';
import { rivalGuess } from '../../source/solver/versus.js';
import { seeded } from '../../test/solver/reference.js';
import { played } from '../../test/support/game.js';
import { median } from './figures.js';

const size = 5;

const random = seeded(1);

/** Each gives the next guess. Poor play is the harder test, as it stays longer among many secrets. */
type Player = (clues: readonly Clue[]) => string;

const guessesIn = (clues: readonly Clue[]) => clues.filter((clue) => clue.kind === 'guess');
const careful: Player = (clues) => rivalGuess('pro', { size }, guessesIn(clues), random);
const wild: Player = () => drawSecret('baseball', { size }, random);

/** Changes one digit at a time, which learns little. */
const timid: Player = (clues) => {
  const last = guessesIn(clues).at(-1)?.guess ?? '12345';
  const digit = String(1 + random(9));
  return last.includes(digit) ? last : last.replace(last.charAt(random(size)), digit);
};

/** Chances by the turn at which they are taken. A weak early one is hardest: it spoils the secrets' symmetry. */
const habits: readonly Readonly<Record<number, string>>[] = [
  {},
  { 0: 'updown:1:1' },
  { 0: 'sum', 1: 'reveal:2' },
  { 0: 'updown:1:2', 2: 'updown:3:8', 4: 'sum' },
];

function playOut(player: Player, chances: Readonly<Record<number, string>>) {
  const secret = drawSecret('baseball', { size }, random);
  const moves: string[] = [];
  const clues: Clue[] = [];
  while (moves.at(-1) !== secret && moves.length < 200) {
    const move = chances[moves.length] ?? player(clues);
    moves.push(move);
    clues.push(...played(secret, [move]).state.clues);
  }
  return { secret, moves, clues };
}

function milliseconds(run: () => unknown): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}

function report(name: string, value: number, unit: string): void {
  console.log(`${name.padEnd(50)}${value.toFixed(0).padStart(6)} ${unit}`);
}

const games = [careful, wild, timid].flatMap((player) =>
  [...habits, ...habits].map((chances) => playOut(player, chances)),
);
const positions = games.flatMap(({ clues }) => clues.slice(0, 8).map((_, last) => clues.slice(0, last + 1)));

const guessTimes = positions.map((clues) => milliseconds(() => bestMove({ size }, clues)));
report(`best guess, 5 digits, worst of ${positions.length} positions`, Math.max(...guessTimes), 'ms');

/** The time of each step of an analysis. Another player's job waits for one step at most. */
function stepTimes({ secret, moves }: (typeof games)[number]): number[] {
  const job = startJob('analysis', { rules: { size }, secret, moves: moves.join(' '), chances: true });
  const times: number[] = [];
  for (let isDone = false; !isDone; ) times.push(milliseconds(() => (isDone = job.next().done === true)));
  return times;
}

const analyses = games.map(stepTimes);
const totals = analyses.map((times) => times.reduce((sum, time) => sum + time));
report(`analysis with chances, median of ${games.length} games`, median(totals), 'ms');
report(`analysis with chances, worst of ${games.length} games`, Math.max(...totals), 'ms');
report('its longest step', Math.max(...analyses.flat()), 'ms');
report('peak resident memory', process.resourceUsage().maxRSS / 1024, 'MB');

// The first of these bridges also pays for compiling the code, as a player's first does.
const signTimes = Array.from({ length: 1000 }, () => drawSecret('bridge', { size: 20 }, random)).map(
  (bridge) => milliseconds(() => signsFor(bridge)),
);
report('signs for 20 steps, median of 1,000 bridges', median(signTimes), 'ms');
report('signs for 20 steps, worst of 1,000 bridges', Math.max(...signTimes), 'ms');

const folder = mkdtempSync(join(tmpdir(), 'strikeball-'));
const strikeball = (args: string[], input = ''): unknown =>
  execFileSync(process.execPath, ['dist/cli.js', ...args, '--data-dir', folder], { input });

const keysFor = (move: string): string =>
  move.replace('reveal', 'c:1').replace('updown', 'c:2').replace('sum', 'c:3').replaceAll(':', '\n');

const slowest = games[totals.indexOf(Math.max(...totals))];
// A game that is not won by then is given up.
strikeball(
  ['baseball', '--secret', `${slowest?.secret}`],
  `${slowest?.moves.map(keysFor).join('\n')}\ng\ny\n`,
);
report(
  'the worst as `history N`, launch to exit',
  milliseconds(() => strikeball(['history', '1'])),
  'ms',
);
rmSync(folder, { recursive: true });
