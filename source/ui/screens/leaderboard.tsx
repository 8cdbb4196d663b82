import { Text } from 'ink';
import type { ReactElement } from 'react';
import { describeDate, describeTotal } from '../../views/leaderboard.js';
import type { ViewOf } from '../../views/view.js';
import { Frame } from '../components/frame.js';
import { Paragraph } from '../components/paragraph.js';
import { Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { readableWidth } from '../layout.js';
import { standingLine, standingsHeading } from '../lines/standings.js';

export function Leaderboard({ day }: ViewOf<'leaderboard'>): ReactElement | null {
  const { t, size } = useSession();
  if (!day) return null;
  const width = readableWidth(size);
  return (
    <Frame title={t.games.leaderboard} badge={describeDate(day, t)}>
      <Paragraph>{describeTotal(day, t)}</Paragraph>
      {day.standings.length > 0 && <Text>{standingsHeading(width, t)}</Text>}
      {day.standings.length > 0 && (
        <Scroll lines={day.standings.map((each) => standingLine(each, width, t))} width={width} />
      )}
    </Frame>
  );
}
