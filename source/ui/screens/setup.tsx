// The questions that come before a game.
import type { ReactElement } from 'react';
import { longestBridge, shortestBridge } from '../../engines/bridge.js';
import { joined } from '../../views/captions.js';
import { digitChoices, levelChoices } from '../../views/choices.js';
import type { ViewOf } from '../../views/view.js';
import { Picker } from '../components/picker.js';
import { Prompt } from '../components/prompt.js';
import { useSession } from '../context.js';
import { clamp } from '../layout.js';

export function DifficultyPicker(): ReactElement {
  const { view, t } = useSession();
  const initial = String(view.settings.digits);
  return (
    <Picker
      title={t.games.names.baseball}
      question={t.menu.howMany}
      choices={digitChoices(t)}
      initial={initial}
    />
  );
}

const stepLength = (text: string, by: number): string =>
  String(clamp((Number(text) || 0) + by, shortestBridge, longestBridge));

export function LengthPrompt(): ReactElement {
  const { games, bridge, keys } = useSession().t;
  const stepper = { step: stepLength, hint: { keys: '↑↓', does: keys.change, isSpare: true } };
  return (
    <Prompt title={games.names.bridge} question={bridge.howLong} about={bridge.lesson} stepper={stepper} />
  );
}

export function LevelPicker({ size }: ViewOf<'level'>): ReactElement {
  const { t } = useSession();
  const title = joined(t.menu.versus, t.games.sizes.baseball(size));
  return <Picker title={title} question={t.menu.whichLevel} choices={levelChoices(t)} />;
}

export function SecretPrompt({ size, level }: ViewOf<'secret'>): ReactElement {
  const { menu, games } = useSession().t;
  const title = joined(games.against(games.levels[level]), games.sizes.baseball(size));
  return <Prompt title={title} question={menu.yourSecret(size)} about={menu.orDrawn} escape="back" />;
}
