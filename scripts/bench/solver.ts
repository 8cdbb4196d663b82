// Times the solver at 5 digits, over the same seeded games on every run: alone, and in the built program.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Clue, drawSecret, score } from '../../source/engines/baseball.js';
import { bestGuess } from '../../source/solver/best.js';
import { review } from '../../source/solver/review.js';
import { rivalGuess } from '../../source/solver/rival.js';
import { seeded } from '../../test/solver/reference.js';

const size = 5;
const gamesOfEachKind = 8;

const random = seeded(1);

/** Each gives the next guess. Poor play is the harder test, as it stays longer among many secrets. */
type PlayerStore = (clues: readonly Clue[]) => string;

const guessesIn = (clues: readonly Clue[]) => clues.filter((clue) => clue.kind === 'guess');
const careful: PlayerStore = (clues) => rivalGuess('pro', size, guessesIn(clues), random);
const wild: PlayerStore = () => drawSecret(size, random);

/** Changes one digit at a time, which learns little. */
const timid: PlayerStore = (clues) => {
  const last = guessesIn(clues).at(-1)?.guess ?? '12345';
  const digit = String(1 + random(9));
  return last.includes(digit) ? last : last.replace(last.charAt(random(size)), digit);
};

function playOut(player: PlayerStore, withChance: boolean): { secret: string; clues: Clue[] } {
  const secret = drawSecret(size, random);
  // The weakest chance there is: it rules out few secrets, and spoils much of their symmetry.
  const answer = secret.startsWith('1') ? 'SAME' : 'UP';
  const clues: Clue[] = withChance ? [{ kind: 'updown', position: 1, number: 1, answer }] : [];
  for (let guess = ''; guess !== secret && clues.length < 200; ) {
    guess = player(clues);
    clues.push({ kind: 'guess', guess, reply: score(secret, guess) });
  }
  return { secret, clues };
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
  Array.from({ length: gamesOfEachKind }, (_, index) => playOut(player, index % 2 === 1)),
);
const positions = games.flatMap(({ clues }) => clues.slice(0, 8).map((_, last) => clues.slice(0, last + 1)));

const guessTimes = positions.map((clues) => milliseconds(() => bestGuess(size, clues)));
report(`best guess, 5 digits, worst of ${positions.length} positions`, Math.max(...guessTimes), 'ms');
const reviewTimes = games.map(({ clues }) => milliseconds(() => review(size, clues)));
report(`whole review, 5 digits, worst of ${games.length} games`, Math.max(...reviewTimes), 'ms');
report('peak resident memory', process.resourceUsage().maxRSS / 1024, 'MB');

const folder = mkdtempSync(join(tmpdir(), 'strikeball-'));
const strikeball = (args: string[], input = ''): unknown =>
  execFileSync(process.execPath, ['dist/cli.js', ...args, '--data-dir', folder], { input });

const analysisTimes = games.map(({ secret, clues }, index) => {
  const moves = clues.map((clue) => (clue.kind === 'guess' ? clue.guess : 'c\n2\n1\n1'));
  // A game that is not won by then is given up.
  strikeball(['baseball', '--secret', secret], `${moves.join('\n')}\ng\ny\n`);
  return milliseconds(() => strikeball(['history', String(index + 1)]));
});
report(`built \`history N\`, launch to exit, worst of ${games.length}`, Math.max(...analysisTimes), 'ms');
rmSync(folder, { recursive: true });
