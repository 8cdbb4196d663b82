import type { ReactElement } from 'react';
import { describeRules, joined } from '../../../views/captions.js';
import type { ViewOf } from '../../../views/view.js';
import { Picker } from '../../components/choices/picker.js';
import { useSession } from '../../context.js';
import { Ladder } from './ladder.js';

/** The highlight starts on the player's own level, which is known a moment after the screen opens. */
export function PuzzleLevels({ rules, standing }: ViewOf<'puzzle-levels'>): ReactElement {
  const { t } = useSession();
  return (
    <Picker
      key={standing?.level}
      title={joined(t.coach.menu, describeRules({ game: 'baseball', rules }, t))}
      question={t.coach.picker.question}
      initial={standing?.level}
      picture={() => standing && <Ladder standing={standing} />}
    />
  );
}
