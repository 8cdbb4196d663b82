// The page of one move and, after the last, of the Ace's game.
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { labelMove } from '../../../views/analysis/summary.js';
import type { ViewOf } from '../../../views/view.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { Scroll } from '../../components/list.js';
import { fill, Panel, panelEdges } from '../../components/panel.js';
import { concatLines, doubleSpaced, type LineSource, Lines, textLines } from '../../components/text/lines.js';
import { useSession } from '../../context.js';
import { useKeys } from '../../hooks/use-keys.js';
import { hasPanels, innerWidth, isLarge } from '../../layout.js';
import { theme } from '../../theme.js';
import { adviceLines, answerLines, gradeLine, reasonLines, splitLines } from './details.js';
import { aceRows, moveLines } from './rows.js';

type Props = ViewOf<'move'>;

type Section = { readonly title: string; readonly isProse?: boolean; linesIn(width: number): LineSource };

function useSections(move: Props): [Section, Section] {
  const { t } = useSession();
  const { seen, analysis, index, known } = move;
  const step = analysis.steps[index];
  if (!step) {
    return [
      { title: t.analysis.aceGame, linesIn: (width) => aceRows(analysis, seen.rules, width) },
      { title: t.analysis.yours, linesIn: (width) => moveLines({ seen, analysis, width }) },
    ];
  }
  return [
    {
      title: t.analysis.deduced,
      isProse: true,
      linesIn: (width) => [
        ...reasonLines(known, index, width, t),
        '',
        ...answerLines(known, step.before, width, t),
      ],
    },
    { title: t.analysis.splits, linesIn: (width) => splitLines(move, index, width, t) },
  ];
}

function InPanels(move: Props): ReactElement {
  const { t, size } = useSession();
  const { seen, index } = move;
  const width = innerWidth(size);
  const right = Math.max(40, Math.floor(width / 2));
  return (
    <>
      <Panel
        title={index < seen.clues.length ? labelMove(seen, index, t) : t.analysis.summary}
        badge={gradeLine(move, index, t)}
        width={width}
        flexShrink={0}
      >
        <Lines>{adviceLines(move, index, width - panelEdges, t)}</Lines>
      </Panel>
      <Box {...fill}>
        {useSections(move).map(({ title, isProse, linesIn }, side) => {
          const outer = side === 0 ? width - right : right;
          const lines = linesIn(outer - panelEdges);
          const isAiry = !isProse && 2 * lines.length <= size.rows - 12;
          return (
            <Panel key={title} title={title} width={outer} paddingY={isLarge(size) ? 1 : 0}>
              <Scroll
                lines={isAiry ? doubleSpaced(lines.slice(0, lines.length)) : lines}
                width={outer - panelEdges}
              />
            </Panel>
          );
        })}
      </Box>
    </>
  );
}

function InOneColumn(move: Props): ReactElement {
  const { t, size } = useSession();
  const { index } = move;
  const width = innerWidth(size);
  const grade = gradeLine(move, index, t);
  const advice = adviceLines(move, index, width, t);
  const [first, second] = useSections(move);
  const titled = ({ title, linesIn }: Section): LineSource =>
    concatLines([''], textLines(title, width, theme.heading), linesIn(width));
  // The player's own moves, which a larger window sets beside the Ace's, are on the screen beneath.
  const lines = grade
    ? concatLines([grade, ...advice], titled(first), titled(second))
    : concatLines(first.linesIn(width), ['', ...advice]);
  return (
    <Box flexDirection="column" {...fill}>
      <Scroll lines={lines} width={width} />
    </Box>
  );
}

export function MoveScreen(move: Props): ReactElement {
  const { t, size, send } = useSession();
  const { seen, index } = move;
  useKeys({
    Left: () => send({ type: 'command', command: 'previous' }),
    Right: () => send({ type: 'command', command: 'next' }),
  });
  const Layout = hasPanels(size) ? InPanels : InOneColumn;
  const place = index < seen.clues.length ? `${index + 1} / ${seen.clues.length}` : undefined;
  const title = hasPanels(size) ? t.games.analysis : labelMove(seen, index, t);
  return (
    <ScreenFrame title={title} badge={hasPanels(size) ? place : undefined} isFull>
      <Layout key={index} {...move} />
    </ScreenFrame>
  );
}
