import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../../terminal/connection.js';
import { describeNotice, joined } from '../../views/captions.js';
import { useSession } from '../context.js';
import { useKeys } from '../hooks/use-keys.js';
import { isTall, wrap } from '../layout.js';
import { theme } from '../theme.js';
import { BottomEdge, fitHints, type Hint, hintsLine, TopEdge } from './edges.js';

type Props = {
  readonly title: string;
  readonly badge?: string;
  readonly hints: readonly Hint[];
  /** Where Esc leads. */
  readonly escape?: 'menu' | 'back' | 'nowhere';
  /** Draws the screen in the room that the footer and a notice leave. */
  children(room: Size): ReactNode;
};

/** However long a notice is, this many rows are left to play in. */
const leastRoom = 6;

/** The card around every screen: its title, its keys, any notice, and Esc and `?`. */
export function Frame({ title, badge, hints, escape: back = 'menu', children }: Props): ReactElement {
  const { view, t, size, send } = useSession();
  useKeys({ escape: () => send({ type: 'back' }), help: () => send({ type: 'help' }) });

  const columns = size.columns - 4;
  const common = [
    ...(back === 'nowhere' ? [] : [{ keys: 'Esc', does: t.keys[back] }]),
    ...(view.screen.name === 'help' ? [] : [{ keys: '?', does: t.keys.help }]),
  ];
  const { above, onEdge } = fitHints(hints, common, columns - 2);
  const height = size.rows - 2 - (above ? 1 : 0);

  // A refusal is shown by `Status`, beside the question. The end of a notice is what matters most.
  const notice = view.notice && view.notice.kind !== 'refused' ? describeNotice(view.notice, t) : undefined;
  const noticeLines = notice ? wrap(notice.text, columns).slice(leastRoom - height) : [];
  // A tall card keeps a row for it, so that the screen does not jump.
  const rows = height - Math.max(noticeLines.length, isTall(size) ? 1 : 0);
  const warning = joined(view.trouble && t.notices.unsaved, view.guest && t.notices.guestBadge);

  return (
    <Box flexDirection="column" width={size.columns}>
      <TopEdge title={title} badge={badge} warning={warning} width={size.columns} />
      <Box
        flexDirection="column"
        height={size.rows - 2}
        borderStyle="round"
        borderDimColor
        borderTop={false}
        borderBottom={false}
      >
        <Box
          flexDirection="column"
          alignItems="center"
          justifyContent="center"
          height={rows}
          overflowY="hidden"
        >
          {children({ columns, rows })}
        </Box>
        <Box flexDirection="column" alignItems="center" height={height - rows}>
          <Text>{(notice?.isError ? theme.error : theme.accent)(noticeLines.join('\n'))}</Text>
        </Box>
        {above && (
          <Box paddingLeft={2}>
            <Text>{hintsLine(above)}</Text>
          </Box>
        )}
      </Box>
      <BottomEdge hints={onEdge} width={size.columns} />
    </Box>
  );
}
