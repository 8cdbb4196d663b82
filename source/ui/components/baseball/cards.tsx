import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Size } from '../../../terminal/connection.js';
import { createMemo } from '../../../terminal/memo.js';
import { useSession } from '../../context.js';
import { hasPanels, isHuge } from '../../layout.js';
import { paint, type Style, theme } from '../../theme.js';
import { bigLines, type Scale } from '../text/font.js';

export type Face = { readonly character: string; readonly style?: Style };

/** How large a window draws its digits: at 0, as ordinary text. */
export const cardScale = (size: Size): Scale | 0 => (isHuge(size) ? 2 : hasPanels(size) ? 1 : 0);

export const cardSize = (scale: Scale | 0): Size =>
  (
    [
      { columns: 5, rows: 3 },
      { columns: 9, rows: 6 },
      { columns: 16, rows: 11 },
    ] as const
  )[scale];

function faceLines({ character, style = theme.normal }: Face, scale: Scale | 0): string[] {
  if (scale === 0) return [` ${paint(style, character)} `];
  const lines = bigLines(character, scale);
  // A cursor is small at any scale, since each typed digit has to erase one and draw the next.
  if (character === '_') lines.splice(-1, 1, scale === 1 ? ' ___ ' : '   ____   ');
  const margin = ' '.repeat(scale);
  const face = lines.map((line) => margin + line.replace(/\S(.*\S)?/, (ink) => paint(style, ink)) + margin);
  const blank = ' '.repeat(cardSize(scale).columns - 2);
  return scale === 1 ? face : [blank, ...face, blank];
}

function cardOf(face: Face, border: Style, scale: Scale | 0): string {
  const edge = '─'.repeat(cardSize(scale).columns - 2);
  const side = paint(border, '│');
  const rows = faceLines(face, scale).map((line) => side + line + side);
  return [paint(border, `╭${edge}╮`), ...rows, paint(border, `╰${edge}╯`)].join('\n');
}

const nameOf = ({ color, bold, dimColor, inverse }: Style = {}): string =>
  `${color}${bold ? 'B' : ''}${dimColor ? 'D' : ''}${inverse ? 'I' : ''}`;
const drawn = createMemo<string>(200);

type CardProps = Face & { readonly border: Style; readonly scale: Scale | 0 };

const Card = memo(function Card({ character, style, border, scale }: CardProps): ReactElement {
  const name = `${character} ${scale} ${nameOf(style)} ${nameOf(border)}`;
  return <Text>{drawn(name, () => cardOf({ character, style }, border, scale))}</Text>;
});

/** A row of cards with a digit on each. All are of one size, so a typed digit lays nothing out. */
export function Cards({ faces, style }: { faces: readonly Face[]; style: Style }): ReactElement {
  const scale = cardScale(useSession().size);
  return (
    <Box flexShrink={0}>
      {faces.map((face, index) => (
        <Card key={index} character={face.character} style={face.style} border={style} scale={scale} />
      ))}
    </Box>
  );
}
