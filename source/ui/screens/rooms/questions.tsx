// A new room's options, and what is asked over a room.
import type { ReactElement } from 'react';
import { longestBridge, shortestBridge } from '../../../engines/bridge.js';
import { raceRounds, raceSeconds } from '../../../engines/rooms/request.js';
import type { ViewOf } from '../../../views/view.js';
import { Picker } from '../../components/choices/picker.js';
import { Prompt } from '../../components/field/prompt.js';
import { useSession } from '../../context.js';
import { clamp } from '../../layout.js';
import { roomTitle } from './room-frame.js';

export function NewRoom({ form }: ViewOf<'new-room'>): ReactElement {
  const { keys, form: words } = useSession().t.rooms;
  return <Picker title={form.kind === 'duel' ? keys.newDuel : keys.newRace} heading={words.question} />;
}

const ranges = {
  length: { least: shortestBridge, most: longestBridge, by: 1 },
  rounds: { ...raceRounds, by: 1 },
  seconds: { ...raceSeconds, by: 10 },
};

export function RoomOption({ option }: ViewOf<'room-option'>): ReactElement {
  const { t, view } = useSession();
  const { form: words } = t.rooms;
  const [form] = view.covered.flatMap(({ screen }) => (screen.name === 'new-room' ? screen.form : []));
  const asked = { title: t.rooms.keys.newRace, question: words.asks[option] };
  if (option === 'secrets')
    return <Prompt {...asked} about={words.secretsLike} offered={form?.secrets?.join(',')} />;
  const { least, most, by } = ranges[option];
  const step = (text: string, direction: number): string =>
    String(clamp((Number(text) || 0) + direction * by, least, most));
  const offered = form && String(option === 'length' ? form.rules.size : form[option]);
  return <Prompt {...asked} about={words.arrows} offered={offered} step={step} />;
}

export function RoomQuestionScreen({ question }: ViewOf<'room-question'>): ReactElement {
  const { t, view } = useSession();
  const [room] = view.covered.flatMap(({ screen }) => (screen.name === 'room' ? screen.room : []));
  return (
    <Picker
      title={room ? roomTitle(room, t) : ''}
      question={t.rooms.questions[question]}
      hasNames={['players', 'rename', 'review'].includes(question)}
    />
  );
}
