// The menu's other questions.
import type { ReactElement } from 'react';
import type { ViewOf } from '../../../views/view.js';
import { Picker } from '../../components/choices/picker.js';
import { Prompt } from '../../components/field/prompt.js';
import { BigText } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { isHuge, shortName } from '../../layout.js';
import { theme } from '../../theme.js';

/** A guest's return code, such as KMTR-ABCD, is the longest code. */
const [shortest, longest] = [4, 9];

export function CodePrompt(): ReactElement {
  const { t, size } = useSession();
  return (
    <Prompt
      title={t.rooms.enterCode}
      question={t.rooms.whichCode}
      about={t.rooms.codeKinds}
      picture={(text) => (
        <BigText scale={isHuge(size) ? 2 : 1} style={theme.accent}>
          {text.toUpperCase().slice(-longest).padEnd(shortest, '-')}
        </BigText>
      )}
      isWords
    />
  );
}

export function SettingsPicker(): ReactElement {
  const { menu } = useSession().t;
  return <Picker title={menu.settings} heading={menu.whichSetting} />;
}

export function NamePrompt({ user }: ViewOf<'name'>): ReactElement {
  const { t, size } = useSession();
  const about = t.daily.orUser(shortName(user, size));
  return <Prompt title={t.menu.settings} question={t.daily.whichName} about={about} isWords />;
}
