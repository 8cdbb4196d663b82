import { Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Standing } from '../../../machine/records.js';
import type { DayResult } from '../../../machine/state.js';
import { joined } from '../../../views/captions.js';
import { describeOutlook, describeTotal } from '../../../views/daily.js';
import { useSession } from '../../context.js';
import { fitNames, padded } from '../../layout.js';
import { theme } from '../../theme.js';
import { Scroll } from '../list.js';
import { textLines } from '../text/lines.js';
import { Label } from '../text/text.js';

const placeColumns = 3;
const nameColumns = 16;
const attemptColumns = 4;
const chanceColumns = 7;
const [fewestBlockColumns, mostBlockColumns] = [20, 32];
/** The least width of a standing. */
const standingWidth = 1 + placeColumns + 1 + nameColumns + attemptColumns + 2 + chanceColumns;

/** Spare columns go to the name, and to a block for each attempt. */
function columnsIn(width: number): { name: number; blocks: number } {
  const spare = Math.max(0, width - standingWidth);
  const name = spare < fewestBlockColumns + 6 ? spare : 6;
  return { name: nameColumns + name, blocks: Math.min(spare - name, mostBlockColumns) };
}

export function StandingsHeading({ width }: { width: number }): ReactElement {
  const { place, name, attempts, chances } = useSession().t.daily.columns;
  const columns = columnsIn(width);
  const who = padded(name, columns.name + attemptColumns - stringWidth(attempts));
  const heading = ` ${place.padStart(placeColumns)} ${who}${attempts}${' '.repeat(columns.blocks)}  ${chances}`;
  return <Label style={theme.muted}>{heading}</Label>;
}

/** Returns the standings with their names shortened for rows of this width. */
export function fitStandings(standings: readonly Standing[], width: number): Standing[] {
  const fit = fitNames(
    standings.map(({ name }) => name),
    columnsIn(width).name,
  );
  return standings.map((standing) => ({ ...standing, name: fit(standing.name) }));
}

export function StandingRow({ standing, width }: { standing: Standing; width: number }): ReactElement {
  const { t } = useSession();
  const { rank, name, you, attempts, spent } = standing;
  const columns = columnsIn(width);
  const marked = joined(name, you && t.games.you);
  const who = `${String(rank).padStart(placeColumns)} ${stringWidth(marked) <= columns.name ? marked : name}`;
  const label =
    padded(who, placeColumns + 1 + columns.name + attemptColumns - `${attempts}`.length) + attempts;
  const blocks = ` ${'▆ '.repeat(Math.min(attempts, columns.blocks))}`.slice(0, columns.blocks);
  return (
    <Text>
      <Text {...(you ? theme.key : theme.strike)}>{you ? '❯' : rank === 1 ? '★' : ' '}</Text>
      <Text {...(you ? theme.selected : rank <= 3 && theme.heading)}>{label}</Text>
      <Text {...theme.accent}>{blocks.padEnd(columns.blocks)}</Text>
      <Text {...(spent === 0 && theme.muted)}>{`  ${t.daily.spent(spent)}`}</Text>
    </Text>
  );
}

/** The streak and the leaderboard of a daily puzzle. */
export function DayStandings({ day }: { day: DayResult }): ReactElement {
  const { t } = useSession();
  const { streak, standings } = day;
  const width = standingWidth;
  const board = [
    ...textLines(joined(t.games.leaderboard, describeTotal(day, t)), width, theme.heading),
    <StandingsHeading key="heading" width={width} />,
    ...fitStandings(standings, width).map((standing, index) => (
      <StandingRow key={index} {...{ standing, width }} />
    )),
  ];
  const lines = [
    ...(streak > 0 ? [<Starred key="streak">{t.games.streak(streak)}</Starred>] : []),
    ...describeOutlook(day, t).flatMap((line) => textLines(line, width, theme.muted)),
    ...(standings.length > 0 ? board : []),
  ];
  return <Scroll lines={lines} width={width} />;
}

export function Starred({ children }: { children: string }): ReactElement {
  return (
    <Text>
      <Text {...theme.strike}>★</Text> {children}
    </Text>
  );
}
