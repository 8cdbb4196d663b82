// The questions before a game between friends, and those that make a challenge.
import type { ReactElement } from 'react';
import { joinDigits } from '../../../engines/baseball.js';
import { describeRules, joined } from '../../../views/captions.js';
import type { ViewOf } from '../../../views/view.js';
import { Picker } from '../../components/choices/picker.js';
import { Prompt } from '../../components/field/prompt.js';
import { useSession } from '../../context.js';
import { secretCards } from '../menu/setup.js';

export function FriendRules({ rules }: ViewOf<'friend-rules'>): ReactElement {
  const { t } = useSession();
  return (
    <Picker
      title={t.friends.versus}
      question={t.menu.howMany}
      initial={String(rules.size)}
      picture={(size) => secretCards(Number(size) || rules.size)}
    />
  );
}

export function FriendSecret({ rules, player }: ViewOf<'friend-secret'>): ReactElement {
  const { t } = useSession();
  const { friends } = t;
  return (
    <Prompt
      key={player}
      title={joined(friends.versus, describeRules({ game: 'baseball', rules }, t))}
      question={friends.yourSecret(friends.player(player), rules.size)}
      about={friends.lookAway(friends.player(3 - player))}
      picture={(text) => secretCards(rules.size, '-'.repeat(joinDigits(text).length))}
      isMasked
    />
  );
}

export function ChallengePrompt(): ReactElement {
  const { friends } = useSession().t;
  return <Prompt title={friends.challenge} question={friends.whichSecret} about={friends.secretLike} />;
}

export function ChallengeRules({ challenge }: ViewOf<'challenge-rules'>): ReactElement {
  const { t } = useSession();
  return (
    <Picker
      title={joined(t.friends.challenge, describeRules(challenge, t))}
      question={t.friends.whichRules}
    />
  );
}
