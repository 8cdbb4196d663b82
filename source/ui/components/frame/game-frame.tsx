import type { ComponentProps, ReactElement } from 'react';
import type { Seen } from '../../../machine/seen.js';
import { describeGame, describeMode, joined } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { isWide } from '../../layout.js';
import { ScreenFrame } from './frame.js';

type Props = Omit<ComponentProps<typeof ScreenFrame>, 'title'> & { readonly seen: Seen };

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A frame with a game's name on it. */
export function GameFrame({ seen, ...frame }: Props): ReactElement {
  const { t, size } = useSession();
  const { games } = t;
  // A narrow frame cuts off the end of its title, so the mode comes first: the board already shows the game.
  const modeFirst = joined(
    describeMode(seen, t),
    games.sizes[seen.game](seen.size),
    games.shortNames[seen.game],
  );
  const short = seen.mode === 'free' ? describeGame(seen, t, games.shortNames) : capitalised(modeFirst);
  return <ScreenFrame title={isWide(size) ? describeGame(seen, t) : short} {...frame} />;
}
