import { Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { wrap } from '../layout.js';

/** A text as rows of one line each, to be counted or scrolled. */
export const prose = (text: string, width: number, style: TextProps = {}, indent = 0): ReactElement[] =>
  wrap(text, width - indent).map((line, index) => (
    <Text key={index} {...style}>
      {' '.repeat(indent) + line}
    </Text>
  ));

export const blankRow: ReactElement = <Text> </Text>;
