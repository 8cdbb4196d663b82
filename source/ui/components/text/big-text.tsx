import type { BoxProps } from 'ink';
import type { ReactElement } from 'react';
import type { Style } from '../../theme.js';
import { bigLines, type Scale } from './font.js';
import { Label } from './label.js';

type Props = BoxProps & { readonly children: string; readonly scale?: Scale; readonly style?: Style };

/** Digits and capitals that can be read from across a room. */
export function BigText({ children, scale, ...label }: Props): ReactElement {
  return <Label {...label}>{bigLines(children, scale).join('\n')}</Label>;
}
