// The questions that come before a game.
import type { ReactElement } from 'react';
import { longestBridge, shortestBridge } from '../../engines/bridge.js';
import { joined } from '../../views/captions.js';
import type { ViewOf } from '../../views/view.js';
import { Picker } from '../components/picker.js';
import { Prompt } from '../components/prompt.js';
import { useSession } from '../context.js';
import { clamp } from '../layout.js';

export function DifficultyPicker(): ReactElement {
  const { view, t } = useSession();
  return (
    <Picker title={t.games.names.baseball} question={t.menu.howMany} initial={String(view.settings.digits)} />
  );
}

const stepLength = (text: string, by: number): string =>
  String(clamp((Number(text) || 0) + by, shortestBridge, longestBridge));

export function LengthPrompt(): ReactElement {
  const { view, t } = useSession();
  const { games, bridge } = t;
  return (
    <Prompt
      title={games.names.bridge}
      question={bridge.howLong}
      about={bridge.lesson}
      step={stepLength}
      offered={view.settings.length?.toString()}
    />
  );
}

export function LevelPicker({ size }: ViewOf<'level'>): ReactElement {
  const { t } = useSession();
  return <Picker title={joined(t.menu.versus, t.games.sizes.baseball(size))} question={t.menu.whichLevel} />;
}

export function SecretPrompt({ size, level }: ViewOf<'secret'>): ReactElement {
  const { menu, games } = useSession().t;
  const title = joined(games.against(games.levels[level]), games.sizes.baseball(size));
  return <Prompt title={title} question={menu.yourSecret(size)} about={menu.orDrawn} />;
}
