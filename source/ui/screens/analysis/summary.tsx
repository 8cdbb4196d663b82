// What an analysis opens with: the game's skill, and the move that mattered most.
import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import stringWidth from 'string-width';
import type { Seen, SeenBoard } from '../../../machine/seen.js';
import type { Analysis } from '../../../solver/analysis/analyse.js';
import { goodSkill, looseSkill } from '../../../solver/analysis/verdict.js';
import type { Messages } from '../../../text/index.js';
import { describeAce, describeKeyMove, describeUnspent, sumUp } from '../../../views/analysis/summary.js';
import { describeScore, joined } from '../../../views/captions.js';
import { gauge } from '../../components/charts.js';
import { Panel, panelEdges } from '../../components/panel.js';
import { Lines, textLines } from '../../components/text/lines.js';
import { BigText } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { shorten, wrap } from '../../layout.js';
import { type Style, theme } from '../../theme.js';

type Props = {
  readonly seen: SeenBoard;
  readonly analysis?: Analysis;
  readonly progress: number;
  readonly width: number;
};

const progressWidth = 16;
const skillPanelWidth = 22;

export const scoreOf = (seen: Seen, t: Messages): string =>
  joined(seen.outcome && t.games.outcomes[seen.outcome], describeScore(seen, t));

const working = (progress: number, t: Messages): string =>
  `${t.analysis.working} ${gauge(progress, progressWidth, theme.accent)}`;

function skillStyle(skill: number): Style {
  if (skill >= goodSkill) return theme.safe;
  return skill >= looseSkill ? theme.accent : theme.out;
}

/** The summary in two rows, for a small window. */
export function Headline({ seen, analysis, progress, width }: Props): ReactElement {
  const { t } = useSession();
  const skill = analysis?.skill;
  const [figure, meter] =
    skill === undefined
      ? ['', '']
      : [`${t.analysis.gameSkill} ${skill}`, ` ${gauge(skill / 100, 5, skillStyle(skill))}  `];
  const whole = analysis && describeKeyMove({ seen, analysis }, t);
  const keyMove = whole && stringWidth(whole) > width ? describeKeyMove({ seen, analysis }, t, true) : whole;
  const keyLine = keyMove ?? t.baseball.secretWas(`${seen.secret}`);
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Text>
        <Text {...theme.heading}>{figure}</Text>
        {meter + shorten(scoreOf(seen, t), width - stringWidth(figure + meter))}
      </Text>
      <Text>{analysis ? wrap(keyLine, width).join('\n') : working(progress, t)}</Text>
    </Box>
  );
}

export function SummaryPanels({ seen, analysis, progress, width }: Props): ReactElement {
  const { t, size } = useSession();
  const mostRows = size.rows >= 28 ? 7 : 5;
  const skill = analysis?.skill;
  const room = width - skillPanelWidth - panelEdges;
  // The summary reads every move, so it is kept while the cursor moves.
  const lines = useMemo(() => {
    if (!analysis) return undefined;
    const studied = { seen, analysis };
    const keyMove = describeKeyMove(studied, t);
    const key = keyMove ? textLines(keyMove, room, theme.heading) : [];
    const verdict = wrap(sumUp(studied, t), room);
    const facts = [...describeUnspent(studied, t), describeAce(analysis, t)].flatMap((fact) =>
      wrap(fact, room),
    );
    // The verdict is on the last page too, so it gives way to the list of moves.
    const hasRoom = key.length + verdict.length + facts.length <= mostRows;
    return [...key, ...(hasRoom ? verdict : []), ...facts];
  }, [analysis, room, mostRows, t]);
  return (
    <Box width={width} flexShrink={0}>
      <Panel title={t.analysis.gameSkill} width={skillPanelWidth} alignItems="center">
        <BigText style={theme.heading}>{String(skill ?? '?')}</BigText>
        <Text>{gauge((skill ?? 0) / 100, skillPanelWidth - panelEdges, skillStyle(skill ?? 0))}</Text>
      </Panel>
      <Panel title={shorten(scoreOf(seen, t), room - 2)} width={width - skillPanelWidth}>
        <Lines>{lines ?? [working(progress, t)]}</Lines>
      </Panel>
    </Box>
  );
}
