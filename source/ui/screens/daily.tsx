import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { DayResult } from '../../machine/state.js';
import { describeDate, describeTotal, spreadOf } from '../../views/daily.js';
import type { ViewOf } from '../../views/view.js';
import { histogramLines } from '../components/charts.js';
import { fitStandings, StandingRow, StandingsHeading, Starred } from '../components/daily/standings.js';
import { ScreenFrame } from '../components/frame/frame.js';
import { Scroll } from '../components/list.js';
import { fill, Panel, panelEdges } from '../components/panel.js';
import { lazyLines } from '../components/text/lines.js';
import { BigText, Paragraph } from '../components/text/text.js';
import { useSession } from '../context.js';
import { hasPanels, innerWidth, isLarge, readableWidth } from '../layout.js';
import { theme } from '../theme.js';

type Props = { readonly day: DayResult; readonly width: number };

function Standings({ day: { standings }, width }: Props): ReactElement {
  const lines = lazyLines(fitStandings(standings, width), (standing) => (
    <StandingRow standing={standing} width={width} />
  ));
  return (
    <Box flexDirection="column" {...fill}>
      <StandingsHeading width={width} />
      <Scroll lines={lines} width={width} />
    </Box>
  );
}

/** The player's place, or else the number of solvers, above a chart of everyone's attempts. */
function Overview({ day, width }: Props): ReactElement {
  const { t, size } = useSession();
  const { standings, streak } = day;
  const { bins, average } = spreadOf(standings);
  const figure = standings.find(({ you }) => you)?.rank ?? standings.length;
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Panel title="" flexGrow={1} justifyContent="center">
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          <BigText scale={isLarge(size) && figure < 1000 ? 2 : 1} style={theme.accent}>
            {String(figure)}
          </BigText>
          <Text>{describeTotal(day, t)}</Text>
          {streak > 0 && <Starred>{t.games.streak(streak)}</Starred>}
        </Box>
      </Panel>
      <Panel title={t.daily.columns.attempts} badge={t.daily.average(average.toFixed(1))} flexShrink={0}>
        <Text>{histogramLines(bins, width - panelEdges).join('\n')}</Text>
      </Panel>
    </Box>
  );
}

function DayBoard({ day }: { day: DayResult }): ReactElement {
  const { t, size } = useSession();
  if (day.standings.length === 0) return <Paragraph>{describeTotal(day, t)}</Paragraph>;
  const isBoxed = hasPanels(size);
  const side = Math.floor(innerWidth(size) * 0.38);
  const main = isBoxed ? innerWidth(size) - side : readableWidth(size);
  // The panel stays without its border, so that the list keeps its place when the window is resized.
  const edges = isBoxed
    ? { title: t.menu.daily, badge: t.daily.total(day.standings.length) }
    : { title: '', borderStyle: undefined, paddingX: 0 };
  return (
    <>
      {!isBoxed && <Paragraph style={theme.heading}>{describeTotal(day, t)}</Paragraph>}
      <Box {...fill}>
        <Panel {...edges} width={main} isFocused>
          <Standings day={day} width={isBoxed ? main - panelEdges : main} />
        </Panel>
        {isBoxed && <Overview day={day} width={side} />}
      </Box>
    </>
  );
}

export function Leaderboard({ day }: ViewOf<'leaderboard'>): ReactElement {
  const { t } = useSession();
  return (
    <ScreenFrame title={t.games.leaderboard} badge={day && describeDate(day, t)} isFull>
      {day && <DayBoard key={day.date} day={day} />}
    </ScreenFrame>
  );
}
