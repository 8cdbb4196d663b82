import type { ComponentProps, ReactElement } from 'react';
import { describeGame } from '../../machine/captions.js';
import type { Seen } from '../../machine/seen.js';
import { usePlay } from '../context.js';
import { isWide } from '../layout.js';
import { Frame } from './frame.js';

type Props = Omit<ComponentProps<typeof Frame>, 'title'> & { readonly seen: Seen };

/** A frame with a game's name on it. */
export function GameFrame({ seen, ...frame }: Props): ReactElement {
  const { t, size } = usePlay();
  return (
    <Frame title={describeGame(seen, t, isWide(size) ? t.games.names : t.games.shortNames)} {...frame} />
  );
}
