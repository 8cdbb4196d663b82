// These functions describe the choices in the lists on the screens of rooms.

import type { RoomForm } from '../../machine/rooms/calls.js';
import { attendees } from '../../machine/rooms/organiser.js';
import { roomBeneath } from '../../machine/rooms/question.js';
import type { State } from '../../machine/state.js';
import type { Messages } from '../../text/index.js';
import { clock } from './captions.js';

type Descriptions = Record<string, { readonly detail?: string; readonly about?: string }>;

export function describeForm(form: RoomForm, t: Messages): Descriptions {
  const words = t.rooms.form;
  const { about } = words;
  return {
    open: { about: about.open },
    game: { detail: t.games.shortNames[form.game] },
    digits: { detail: `${form.rules.size}` },
    length: { detail: `${form.rules.size}` },
    zero: { detail: form.rules.zero ? t.menu.on : t.menu.off, about: t.games.options.about.zero },
    signs: { detail: form.rules.signs ? t.menu.on : t.menu.off, about: t.signs.about },
    rounds: { detail: `${form.rounds}` },
    seconds: { detail: clock(form.seconds), about: about.seconds },
    secrets: { detail: form.secrets ? words.set : words.drawn, about: about.secrets },
    hasOwnSecrets: { detail: form.hasOwnSecrets ? t.menu.on : t.menu.off, about: about.hasOwnSecrets },
    watch: { detail: form.watch || form.secrets ? words.watches : words.plays },
    isPrivate: { detail: form.isPrivate ? t.menu.on : t.menu.off, about: about.isPrivate },
  };
}

export function describeAttendees(state: State, t: Messages): Descriptions {
  const { room } = roomBeneath(state);
  const removed = room.kind === 'race' ? attendees(room).filter(({ isRemoved }) => isRemoved) : [];
  return Object.fromEntries(removed.map(({ seat }) => [`seat ${seat}`, { detail: t.rooms.removed }]));
}
