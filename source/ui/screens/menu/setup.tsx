// The questions that come before a game.

import { Text } from 'ink';
import type { ReactElement } from 'react';
import { joinDigits } from '../../../engines/baseball.js';
import { longestBridge, shortestBridge } from '../../../engines/bridge.js';
import { describeRules, joined } from '../../../views/captions.js';
import type { ViewOf } from '../../../views/view.js';
import { Cards } from '../../components/baseball/cards.js';
import { large, regular } from '../../components/bridge/bridge-art.js';
import { BridgeScene } from '../../components/bridge/bridge-scene.js';
import { Picker } from '../../components/choices/picker.js';
import { Prompt } from '../../components/field/prompt.js';
import { useSession } from '../../context.js';
import { clamp, innerWidth, isHuge } from '../../layout.js';
import { theme } from '../../theme.js';

/** A secret's cards, face down except for the digits given. */
export const secretCards = (size: number, digits = ''): ReactElement => (
  <Cards
    faces={Array.from({ length: size }, (_, index) =>
      digits[index] ? { character: digits[index] } : { character: '?', style: theme.muted },
    )}
    style={theme.accent}
  />
);

export function DifficultyPicker(): ReactElement {
  const { view, t } = useSession();
  return (
    <Picker
      title={t.games.names.baseball}
      question={t.menu.howMany}
      initial={String(view.settings.digits)}
      picture={(size) => secretCards(Number(size) || view.settings.digits)}
    />
  );
}

/** The length that is offered to someone who has not crossed a bridge yet. */
const firstLength = 5;

const stepLength = (text: string, by: number): string =>
  String(clamp((Number(text) || 0) + by, shortestBridge, longestBridge));

function BridgeAhead({ text }: { text: string }): ReactElement {
  const { size } = useSession();
  const length = clamp(Math.floor(Number(text)) || 0, shortestBridge, longestBridge);
  const seen = { size: length, path: '', fallen: false, footprints: '', attempts: 1 };
  return <BridgeScene seen={seen} art={isHuge(size) ? large : regular} columns={innerWidth(size)} />;
}

export function LengthPrompt({ options: { signs } }: ViewOf<'length'>): ReactElement {
  const { view, t } = useSession();
  const { games, bridge } = t;
  return (
    <Prompt
      title={games.names.bridge}
      question={bridge.howLong}
      about={signs ? t.signs.lesson : bridge.lesson}
      status={
        <Text>
          {t.signs.title}: <Text {...(signs && theme.key)}>{signs ? t.menu.on : t.menu.off}</Text>
        </Text>
      }
      step={stepLength}
      picture={(text) => <BridgeAhead text={text} />}
      offered={String(view.settings.length ?? firstLength)}
    />
  );
}

export function LevelPicker({ rules }: ViewOf<'level'>): ReactElement {
  const { t } = useSession();
  return (
    <Picker
      title={joined(t.menu.versus, describeRules({ game: 'baseball', rules }, t))}
      question={t.menu.whichLevel}
      picture={() => secretCards(rules.size)}
    />
  );
}

export function SecretPrompt({ rules, level }: ViewOf<'secret'>): ReactElement {
  const { size } = rules;
  const { menu, games } = useSession().t;
  const title = joined(
    games.against(games.levels[level]),
    describeRules({ game: 'baseball', rules }, { games }),
  );
  return (
    <Prompt
      title={title}
      question={menu.yourSecret(size)}
      about={menu.orDrawn}
      picture={(text) => secretCards(size, joinDigits(text))}
    />
  );
}
