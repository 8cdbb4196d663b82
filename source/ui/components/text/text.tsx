// The few kinds of text that screens are made of.

import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { describeNotice } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { narrowest, readableWidth, wrap } from '../../layout.js';
import { type Style, theme } from '../../theme.js';
import { bigLines, type Scale } from './font.js';
import { textLines } from './lines.js';

type LabelProps = BoxProps & { readonly style?: Style; readonly children?: ReactNode };

/** Text in a box that does not shrink, as a bare `Text` does when room is short. With a `width` it is a table's cell. */
export function Label({ style, children, ...box }: LabelProps): ReactElement {
  return (
    <Box flexShrink={0} {...box}>
      <Text {...style}>{children}</Text>
    </Box>
  );
}

type ParagraphProps = BoxProps & {
  readonly children: string;
  readonly style?: Style;
  readonly width?: number;
  /** A text with more rows than this loses its beginning. */
  readonly mostRows?: number;
};

/** Wrapped text with each line centred, which Ink's own wrapping cannot do. */
export function Paragraph({
  children,
  style,
  width,
  mostRows = Infinity,
  ...box
}: ParagraphProps): ReactElement {
  const { size } = useSession();
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0} {...box}>
      {textLines(children, width ?? readableWidth(size), style).slice(-mostRows)}
    </Box>
  );
}

/** The line beside a question. A refusal takes its place, and needs a second line only to add a reason. */
export function Status({ children, style }: { children?: string; style?: Style }): ReactElement {
  const { view, t } = useSession();
  const refusal =
    view.notice?.kind === 'refused' ? wrap(describeNotice(view.notice, t).text, narrowest) : undefined;
  return (
    <Label height={refusal?.length ?? 1} style={refusal ? theme.error : style}>
      {refusal?.join('\n') ?? children}
    </Label>
  );
}

type BigProps = BoxProps & { readonly children: string; readonly scale?: Scale; readonly style?: Style };

/** Digits and capitals that can be read from across a room. */
export function BigText({ children, scale, ...label }: BigProps): ReactElement {
  return <Label {...label}>{bigLines(children, scale).join('\n')}</Label>;
}
