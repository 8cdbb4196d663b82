// The top and bottom of the card, which have words set into them.
import { Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { joined } from '../../views/captions.js';
import { shorten } from '../layout.js';
import { theme } from '../theme.js';

export type Hint = {
  readonly keys: string;
  readonly does: string;
  /** The screen shows it too, or it goes without saying, so a narrow footer leaves it out. */
  readonly isSpare?: boolean;
};

type Footer = { readonly above?: readonly Hint[]; readonly onEdge: readonly Hint[] };

/** All on the bottom edge if they fit. If not, a screen's own hints get a row above those of every screen. */
export function fitHints(own: readonly Hint[], common: readonly Hint[], width: number): Footer {
  const fits = (hints: readonly Hint[]): boolean => stringWidth(hintsLine(hints)) <= width;
  const needed = own.filter(({ isSpare }) => !isSpare);
  const onEdge = [own, needed].map((hints) => [...hints, ...common]).find(fits);
  return onEdge ? { onEdge } : { above: fits(own) ? own : needed, onEdge: common };
}

export const hintsLine = (hints: readonly Hint[]): string =>
  joined(...hints.map(({ keys, does }) => `${theme.key(keys)} ${does}`));

export function BottomEdge({ hints, width }: { hints: readonly Hint[]; width: number }): ReactElement {
  const line = hintsLine(hints);
  const rest = '─'.repeat(width - 5 - stringWidth(line));
  return <Text>{`${theme.muted('╰─')} ${line} ${theme.muted(`${rest}╯`)}`}</Text>;
}

type TopProps = { title: string; badge?: string; warning: string; width: number };

export function TopEdge({ title, badge, warning, width }: TopProps): ReactElement {
  const [alarm = '', label = ''] = [warning, badge].map((text) => text && ` ${text} `);
  const room = width - 6 - stringWidth(alarm + label);
  const shown = shorten(title, room - 1);
  const rule = theme.muted('─'.repeat(Math.max(0, room - stringWidth(shown))));
  return (
    <Text wrap="truncate">
      {`${theme.muted('╭─')} ${theme.heading(shown)} ${rule}${theme.error(alarm)}${label}${theme.muted('─╮')}`}
    </Text>
  );
}
