// Works out the strategies, and writes them and their totals to source/solver/strategies/.
// Usage: npm run strategies [-- NAME ...], with names such as 4, 5-chances and 4-zero.
import { readFileSync, writeFileSync } from 'node:fs';
import { sizes, startingPoints } from '../../source/engines/baseball.js';
import type { Rules } from '../../source/engines/contract.js';
import { isGuess, type Move, readMove } from '../../source/solver/moves.js';
import { unpack } from '../../source/solver/packed.js';
import { strategyName } from '../../source/solver/par.js';
import type { Position } from '../../source/solver/search.js';
import { movesToFind, readStrategy, writeStrategy } from '../../source/solver/strategy.js';
import { variantOf } from '../../source/solver/variant.js';
import { type Effort, startPlanner } from './planner.js';

const complete: Effort = { entrants: Infinity, finalists: 1, quick: [Infinity, Infinity] };
const modest: Effort = { entrants: 5, finalists: 1, quick: [1, 3] };

/** A further pass, which plans the positions of up to `upTo` secrets again, and keeps the moves before them. */
type Pass = Effort & { readonly upTo: number };

/** The effort for each strategy, and the most guesses that it may take for any secret. */
const recipes: Readonly<Record<string, Effort & { turns: number; passes?: readonly Pass[] }>> = {
  '3': { ...complete, turns: 6 },
  '3-chances': { ...complete, turns: 5 },
  '3-zero': { ...complete, turns: 7 },
  '3-zero-chances': { ...complete, turns: 6 },
  '4': { entrants: 200, finalists: 5, quick: [5, 100], turns: 7 },
  '4-chances': { entrants: 100, finalists: 3, quick: [3, 50], turns: 6 },
  '4-zero': { entrants: 200, finalists: 5, quick: [5, 100], turns: 7 },
  '4-zero-chances': { entrants: 20, finalists: 2, quick: [2, 10], turns: 7 },
  '5': {
    entrants: 100,
    finalists: 3,
    quick: [2, 20],
    turns: 7,
    passes: [
      { upTo: 700, entrants: 300, finalists: 8, quick: [2, 20] },
      { upTo: 150, entrants: 1500, finalists: 12, quick: [2, 20] },
    ],
  },
  '5-chances': { ...modest, turns: 6 },
  '5-zero': { ...modest, turns: 8 },
  '5-zero-chances': { entrants: 1, finalists: 1, quick: [1, 1], turns: 7 },
};

const fileOf = (name: string): URL => new URL(`../../source/solver/strategies/${name}.json`, import.meta.url);

function make(rules: Rules, points: number): void {
  const name = strategyName(rules, points);
  const recipe = recipes[name];
  if (!recipe) throw new Error(`There is no recipe for ${name}`);
  const variant = variantOf(rules);
  const start: Position = { secrets: variant.secrets, points, turns: recipe.turns };
  // All first guesses are alike, and of the chances Sum tells by far the most.
  const opening = start.points > 0 ? readMove('sum') : variant.secrets[0];
  const chosen = new Map<string, Move>();

  function write(pass: Pass): string {
    const plan = startPlanner(variant, pass);
    return writeStrategy(start, (position) => {
      const key = `${position.turns} ${position.points} ${position.secrets.join()}`;
      const isKept = position.secrets.length > pass.upTo;
      const move = position === start ? opening : isKept ? chosen.get(key) : plan(position)?.move;
      if (move === undefined) throw new Error(`${name} found no way to finish in time: allow it more turns`);
      chosen.set(key, move);
      return move;
    });
  }

  let text = write({ ...recipe, upTo: Infinity });
  for (const pass of recipe.passes ?? []) text = write(pass);
  const tree = readStrategy(start, text);
  const games = variant.secrets.map(
    (secret) => movesToFind(tree, unpack(secret)).map(readMove).filter(isGuess).length,
  );
  const total = games.reduce((sum, guesses) => sum + guesses);
  const totals = { ...JSON.parse(readFileSync(fileOf('totals'), 'utf8')), [name]: total };
  writeFileSync(fileOf(name), `${JSON.stringify(text)}\n`);
  writeFileSync(fileOf('totals'), `${JSON.stringify(totals, null, 2)}\n`);
  console.log(`${name}: ${total} guesses for ${games.length} secrets, none over ${Math.max(...games)}`);
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in recipes));
if (unknown) {
  console.error(`There is no strategy ${unknown}. There are: ${Object.keys(recipes).join(', ')}`);
  process.exit(2);
}

for (const size of sizes) {
  for (const zero of [false, true]) {
    for (const points of [0, startingPoints({ size })]) {
      if (asked.length === 0 || asked.includes(strategyName({ size, zero }, points)))
        make({ size, zero }, points);
    }
  }
}
