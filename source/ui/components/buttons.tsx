import { Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Choice } from '../../views/choices.js';
import { useSession } from '../context.js';
import { useAnswerKeys, useKeys } from '../hooks/use-keys.js';
import { theme } from '../theme.js';

type Props = {
  readonly choices: readonly Choice[];
  /** ↑ and ↓ are left to a list that scrolls. */
  readonly isSidewaysOnly?: boolean;
};

/** A few choices in one row. */
export function Buttons({ choices, isSidewaysOnly }: Props): ReactElement {
  const { answer } = useSession();
  const [cursor, setCursor] = useState(0);
  const left = (): void => setCursor((cursor + choices.length - 1) % choices.length);
  const right = (): void => setCursor((cursor + 1) % choices.length);
  useAnswerKeys();
  useKeys({
    left,
    right,
    enter: () => answer(choices[cursor]?.key ?? ''),
    ...(!isSidewaysOnly && { up: left, down: right }),
  });

  const buttons = choices.map(({ key, label }, index) => {
    const hotkey = key && key !== label ? `${key} ` : '';
    return index === cursor ? theme.selected(`❯ ${hotkey}${label} `) : `  ${theme.key(hotkey)}${label} `;
  });
  return <Text>{buttons.join('')}</Text>;
}
