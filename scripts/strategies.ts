// Works out the Ace's strategies and writes them to source/solver/strategies/.
// Usage: npx tsx scripts/strategies.ts [SIZE ...]. If a total changes, change it in par.ts too.
import { writeFileSync } from 'node:fs';
import { sizes } from '../source/engines/baseball.js';
import { candidates } from '../source/solver/candidates.js';
import { startSearch } from '../source/solver/search.js';
import { guessesToFind, packStrategy, unpackStrategy } from '../source/solver/strategy.js';

/** Without limits the search is complete, so the strategy for 3 digits is the best there is. */
const limits = {
  3: {},
  4: { firstWidth: 50, laterWidth: 50 },
  5: { firstWidth: 40, laterWidth: 3 },
};
const longestGames = { 3: 6, 4: 7, 5: 7 };

const asked = process.argv.slice(2).map(Number);

for (const size of sizes.filter((each) => asked.length === 0 || asked.includes(each))) {
  const search = startSearch(size, limits[size]);
  const packed = packStrategy(size, (secrets, played) => {
    const best = search.best(secrets, longestGames[size] - played);
    if (!best) throw new Error('Found no way to finish in time: try more guesses in each position');
    return best.guess;
  });
  const file = new URL(`../source/solver/strategies/${size}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(packed)}\n`);

  const tree = unpackStrategy(size, packed);
  const games = candidates(size, []).map((secret) => guessesToFind(tree, secret));
  const total = games.reduce((sum, guesses) => sum + guesses);
  console.log(
    `${size} digits: ${total} guesses for ${games.length} secrets, none over ${Math.max(...games)}`,
  );
}
