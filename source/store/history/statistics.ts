// The file counts games by mode. How each mode is counted in the statistics is for the table of modes to say.
import type { GameName } from '../../engines/games.js';
import { categoryOf, type Mode } from '../../engines/modes.js';
import type { Statistic } from '../../machine/records.js';
import { isKnown } from '../games/known.js';
import { rulesFromText, rulesToText } from '../games/rules.js';
import type { Sql } from '../sqlite/sql.js';

const mostRecent = 20;

type Tally = {
  readonly game: GameName;
  readonly rules: string;
  readonly mode: Mode;
  readonly assisted: number;
  /** Attempts, or 0 for games that were not won. */
  readonly wonIn: number;
  readonly tookChance: number;
  readonly games: number;
};
type Heading = Pick<Statistic, 'game' | 'rules' | 'group'>;
type Win = { readonly attempts: number; readonly at: number; readonly serial: number };

function recentWins(sql: Sql, player: number, tallies: readonly Tally[]): number[] {
  const kinds = new Map(tallies.map((tally) => [`${tally.mode} ${tally.assisted}`, tally]));
  const query = `SELECT attempts, played_at AS at, serial FROM games
    WHERE player = ? AND game = ? AND rules = ? AND mode = ? AND assisted = ? AND outcome = 'won'
    ORDER BY played_at DESC, serial DESC LIMIT ${mostRecent}`;
  return [...kinds.values()]
    .flatMap(({ game, rules, mode, assisted }) => sql.all<Win>(query, player, game, rules, mode, assisted))
    .sort((one, other) => one.at - other.at || one.serial - other.serial)
    .slice(-mostRecent)
    .map(({ attempts }) => attempts);
}

function statisticOf(sql: Sql, player: number, heading: Heading, tallies: readonly Tally[]): Statistic {
  const won = tallies.filter(({ wonIn }) => wonIn > 0).sort((one, other) => one.wonIn - other.wonIn);
  const wins = new Map<number, number>();
  for (const { wonIn, games } of won) wins.set(wonIn, (wins.get(wonIn) ?? 0) + games);
  const winsWithChances = won.reduce((sum, { games, tookChance }) => sum + games * tookChance, 0);
  return {
    ...heading,
    ...(winsWithChances > 0 && { winsWithChances }),
    played: tallies.reduce((sum, { games }) => sum + games, 0),
    wins: [...wins].map(([attempts, games]) => ({ attempts, games })),
    recent: recentWins(sql, player, won),
  };
}

const sortKey = ({ game, rules, group }: Heading): string =>
  `${game} ${String(rules.size).padStart(2, '0')} ${Object.keys(rules).length} ${rulesToText(rules)} ${Number(group === 'assisted')} ${Number(group !== 'solo')} ${group}`;

/** By game and rules, and within those solo, against others, assisted. */
export function readStatistics(sql: Sql, player: number): Statistic[] {
  const tallies = sql.all<Tally>(
    `SELECT game, rules, mode, assisted, won_in AS wonIn, took_chance AS tookChance, games FROM tallies
     WHERE player = ? AND games > 0 AND status NOT IN ('untouched', 'begun') AND ${isKnown}`,
    player,
  );
  const groups = new Map<string, { heading: Heading; tallies: Tally[] }>();
  for (const tally of tallies) {
    const rules = rulesFromText(tally.rules);
    const group = categoryOf({ mode: tally.mode, assisted: tally.assisted !== 0 });
    // A duel can be won without solving it, so its attempts say nothing. It is counted by opponent.
    if (!rules || group === 'practice' || group === 'duel') continue;
    const heading = { game: tally.game, rules, group };
    const found = groups.get(sortKey(heading)) ?? { heading, tallies: [] };
    found.tallies.push(tally);
    groups.set(sortKey(heading), found);
  }
  return [...groups]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, group]) => statisticOf(sql, player, group.heading, group.tallies));
}
