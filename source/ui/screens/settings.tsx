import type { ReactElement } from 'react';
import { settingChoices } from '../../machine/choices.js';
import { Picker } from '../components/picker.js';
import { usePlay } from '../context.js';

export function Settings(): ReactElement {
  const { view, t } = usePlay();
  return <Picker title={t.menu.settings} choices={settingChoices(view)} action={t.keys.change} />;
}
