import type { ReactElement } from 'react';
import { settingChoices } from '../../views/choices.js';
import { Picker } from '../components/picker.js';
import { useSession } from '../context.js';

export function Settings(): ReactElement {
  const { view, t } = useSession();
  return <Picker title={t.menu.settings} choices={settingChoices(view)} action={t.keys.change} />;
}
