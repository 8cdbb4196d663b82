// These screens ask for a new name, and whether a seat is the viewer's.
import type { ReactElement } from 'react';
import { describeLostSeat, joinCommand } from '../../../views/rooms/captions.js';
import type { ViewOf } from '../../../views/view.js';
import { Picker } from '../../components/choices/picker.js';
import { Prompt } from '../../components/field/prompt.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { Paragraph } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { fitNames, shortName } from '../../layout.js';
import { theme } from '../../theme.js';

export function RenamePrompt({ player }: ViewOf<'room-name'>): ReactElement {
  const { t, size } = useSession();
  const { rename, newName, aboutName } = t.rooms.seats;
  const question = newName(shortName(player.name, size));
  return <Prompt title={rename} question={question} about={aboutName} isWords />;
}

/** The question must fit in its panel's title, which leaves a name this many columns. */
const nameInQuestion = 18;

export function LostSeat(screen: ViewOf<'lost-seat'>): ReactElement {
  const { t } = useSession();
  const fit = fitNames(
    screen.seats.map(({ name }) => name),
    nameInQuestion,
  );
  const seats = screen.seats.map((each) => ({ ...each, name: fit(each.name) }));
  const [title, text] = [joinCommand(screen.code), describeLostSeat({ ...screen, seats }, t)];
  if (screen.wanted === undefined)
    return <Picker title={title} question={text} hasNames={seats.length > 1} />;
  return (
    <ScreenFrame title={title}>
      <Paragraph style={theme.heading}>{text}</Paragraph>
    </ScreenFrame>
  );
}
