import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import { knownBefore, type Studied } from '../../../views/analysis/study.js';
import { labelMove } from '../../../views/analysis/summary.js';
import type { ViewOf } from '../../../views/view.js';
import { Buttons } from '../../components/choices/buttons.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { List } from '../../components/list.js';
import { fill, Panel, panelEdges } from '../../components/panel.js';
import { Lines } from '../../components/text/lines.js';
import { Label } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isLarge, isTall, isWide } from '../../layout.js';
import { theme } from '../../theme.js';
import { adviceLines, answerLines, gradeLine, reasonLines, splitLines } from './details.js';
import { annotatedRows, MoveList } from './move-list.js';
import { aceRows, headings } from './rows.js';
import { Headline, SummaryPanels } from './summary.js';

type Props = ViewOf<'analysis'> & { readonly seen: SeenBoard };

/** The advice on a move. Given `rows` it keeps that height, so that the list stands still while the cursor moves. */
function AdvicePanel(props: Props & { width: number; rows?: number }): ReactElement {
  const { seen, analysis, cursor, width, rows } = props;
  const { t } = useSession();
  const studied = analysis && { seen, analysis };
  return (
    <Panel
      title={labelMove(seen, cursor, t)}
      badge={rows && studied ? gradeLine(studied, cursor, t) : undefined}
      width={width}
      height={rows && rows + 2}
      flexGrow={rows || studied?.analysis.steps[cursor] ? 0 : 1}
      flexShrink={0}
    >
      {studied && !rows && gradeLine(studied, cursor, t)}
      {studied && <Lines>{adviceLines(studied, cursor, width - panelEdges, t, rows)}</Lines>}
    </Panel>
  );
}

function MovesPanel(props: Props & { width: number; isAnnotated?: boolean }): ReactElement {
  const { t, size } = useSession();
  const room = props.width - panelEdges;
  return (
    <Panel title={t.analysis.moves} width={props.width} {...fill} isFocused>
      {size.rows >= 24 && <Label style={theme.muted}>{headings(room, t)}</Label>}
      <MoveList {...props} width={room} />
    </Panel>
  );
}

function Preview({ cursor, width, ...studied }: Studied & { cursor: number; width: number }): ReactNode {
  const { t, view, size } = useSession();
  const step = studied.analysis.steps[cursor];
  if (!step) return null;
  const room = width - panelEdges;
  const known = knownBefore(studied.analysis, cursor, view.settings.language);
  const splits = splitLines(studied, cursor, room, t);
  const deduced = [...answerLines(known, step.before, room, t), '', ...reasonLines(known, cursor, room, t)];
  return (
    <>
      <Panel
        title={t.analysis.splits}
        height={Math.min(splits.length + 2, Math.floor(size.rows / 2) - 6)}
        flexShrink={0}
      >
        <List lines={splits} width={room} />
      </Panel>
      <Panel title={t.analysis.deduced} {...fill}>
        <List lines={deduced} width={room} />
      </Panel>
    </>
  );
}

const leastListWidth = 76;
/** The most rows that the frame, the buttons, the summary and the edges of the two lists take. */
const fixedRows = 19;

function Large(props: Props): ReactElement {
  const { seen, analysis, cursor } = props;
  const { t, size } = useSession();
  const left = Math.max(leastListWidth, Math.floor(innerWidth(size) * 0.55));
  const right = innerWidth(size) - left;
  const room = left - panelEdges;
  const spareRows = size.rows - fixedRows - (analysis?.aceGame.length ?? 0);
  return (
    <Box {...fill}>
      <Box flexDirection="column" width={left}>
        <SummaryPanels {...props} width={left} />
        <MovesPanel {...props} width={left} isAnnotated={seen.clues.length * annotatedRows <= spareRows} />
        {analysis && (
          <Panel title={t.analysis.aceGame} flexShrink={0}>
            <Lines>{aceRows(analysis, seen.rules, room)}</Lines>
          </Panel>
        )}
      </Box>
      <Box flexDirection="column" width={right}>
        <AdvicePanel {...props} width={right} />
        {analysis && <Preview seen={seen} analysis={analysis} cursor={cursor} width={right} />}
      </Box>
    </Box>
  );
}

function Stacked(props: Props): ReactElement {
  const width = innerWidth(useSession().size);
  return (
    <>
      <SummaryPanels {...props} width={width} />
      <MovesPanel {...props} width={width} />
      <AdvicePanel {...props} width={width} rows={3} />
    </>
  );
}

function Compact(props: Props): ReactElement {
  const { seen, analysis, cursor } = props;
  const { t, size } = useSession();
  const width = innerWidth(size);
  const [rows, gap] = isTall(size) ? [5, 1] : [3, 0];
  return (
    <>
      <Headline {...props} width={width} />
      <Box flexDirection="column" {...fill} marginY={gap}>
        <MoveList {...props} width={width} />
      </Box>
      <Lines width={width} height={rows}>
        {analysis ? adviceLines({ seen, analysis }, cursor, width, t, rows) : []}
      </Lines>
    </>
  );
}

export type AnalysisProps<Shown> = {
  readonly title: string;
  readonly seen: Shown;
  readonly overview: ViewOf<'analysis'>;
};

/** A game's moves are there at once. What the solver makes of them joins them when it is ready. */
export function BaseballAnalysis({ title, seen, overview }: AnalysisProps<SeenBoard>): ReactElement {
  const { t, size } = useSession();
  const { analysis } = overview;
  const Layout = isLarge(size) ? Large : hasPanels(size) ? Stacked : Compact;
  return (
    <ScreenFrame
      title={title}
      badge={isWide(size) ? t.baseball.secretWas(`${seen.secret}`) : seen.secret}
      isFull
    >
      <Layout {...overview} seen={seen} />
      <Box height={1} flexShrink={0}>
        {analysis && <Buttons isSidewaysOnly />}
      </Box>
    </ScreenFrame>
  );
}
