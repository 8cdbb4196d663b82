// The options of a new room: all that `duel` and `race` take as flags.
import { parseSecret, sizes } from '../../engines/baseball.js';
import { parseBridge, parseLength } from '../../engines/bridge.js';
import { clean, parseWhole } from '../../engines/input.js';
import { type RoomRequest, raceRounds, raceSeconds } from '../../engines/rooms/request.js';
import type { Flow } from '../flow.js';
import { type Binding, type Key, picking, type Wording } from '../keys.js';
import type { ScreenOf, State } from '../state.js';
import { cover, leave, refused, type Step, show, stay } from '../step.js';
import type { RoomForm, TypedOption } from './calls.js';
import { roomEffect, roomError } from './steps.js';

const usualLength = 8;

export const openForm = (state: State, kind: RoomForm['kind']): Step =>
  cover(state, {
    name: 'new-room',
    form: {
      kind,
      game: 'baseball',
      size: state.settings.digits,
      rounds: raceRounds.usual,
      seconds: raceSeconds.usual,
      watch: false,
      isPrivate: false,
    },
  });

const requestOf = (form: RoomForm): RoomRequest =>
  form.kind === 'duel'
    ? { kind: 'duel', size: form.size, isPrivate: form.isPrivate }
    : { ...form, kind: 'race' };

/** Secrets settle the game, its size and the rounds, so they go when one of those is changed. */
function change(state: State, form: RoomForm, changes: Partial<RoomForm>): Step {
  const next = { ...form, ...changes };
  const isSamePuzzle = next.game === form.game && next.size === form.size && next.rounds === form.rounds;
  const secrets = isSamePuzzle ? next.secrets : changes.secrets;
  return show(state, { name: 'new-room', form: { ...next, secrets } });
}

export const formFlow: Flow<ScreenOf<'new-room'>> = {
  keys(state, { form }) {
    const [isRace, isBridge] = [form.kind === 'race', form.game === 'bridge'];
    const item = (key: Key, label: Wording, when: boolean, run: () => Step): Binding => ({
      keys: [key],
      label,
      shown: ['list'],
      when,
      run,
    });
    const set = (changes: Partial<RoomForm>) => (): Step => change(state, form, changes);
    const type = (option: TypedOption) => (): Step => cover(state, { name: 'room-option', option });
    const otherGame: Partial<RoomForm> = isBridge
      ? { game: 'baseball', size: state.settings.digits }
      : { game: 'bridge', size: usualLength };
    const nextSize = sizes.find((size) => size > form.size) ?? sizes[0];
    const open = (): Step => stay(state, roomEffect({ to: 'open', request: requestOf(form) }));
    const play = form.secrets ? set({ secrets: undefined, watch: false }) : set({ watch: !form.watch });
    return {
      open: item('o', (t) => t.rooms.form.open, true, open),
      game: item('g', (t) => t.rooms.form.game, isRace, set(otherGame)),
      digits: item('d', (t) => t.rooms.form.digits, !isBridge, set({ size: nextSize })),
      length: item('l', (t) => t.rooms.form.length, isBridge, type('length')),
      rounds: item('r', (t) => t.rooms.form.rounds, isRace, type('rounds')),
      seconds: item('t', (t) => t.rooms.form.seconds, isRace, type('seconds')),
      secrets: item('s', (t) => t.rooms.form.secrets, isRace, type('secrets')),
      watch: item('w', (t) => t.rooms.form.watch, isRace, play),
      isPrivate: item('p', (t) => t.rooms.form.isPrivate, true, set({ isPrivate: !form.isPrivate })),
      ...picking(),
    };
  },
};

function readSecrets(state: State, text: string, set: (changes: Partial<RoomForm>) => Step): Step {
  const game = /^[a-z]/.test(clean(text)) ? 'bridge' : 'baseball';
  const secrets: string[] = [];
  for (const part of clean(text).match(/[^\s,]+/g) ?? []) {
    const secret = (game === 'bridge' ? parseBridge : parseSecret)(part);
    if (!secret.ok) return refused(state, secret.reason);
    secrets.push(secret.value);
  }
  const size = secrets[0]?.length;
  if (size === undefined) return set({ secrets: undefined });
  const isSound = secrets.length <= raceRounds.most && secrets.every(({ length }) => length === size);
  return isSound ? set({ game, size, secrets, rounds: secrets.length }) : roomError(state, 'secrets');
}

export const optionFlow: Flow<ScreenOf<'room-option'>> = {
  keys: (_, { option }) => ({
    change: {
      keys: ['Up', 'Down'],
      label: (t) => t.keys.change,
      shown: ['spare'],
      when: option !== 'secrets',
    },
    set: { keys: ['Enter'], label: (t) => t.keys.choose, shown: ['footer'] },
  }),
  answer(state, { option }, text) {
    const { state: beneath } = leave(state);
    const set = (changes: Partial<RoomForm>): Step =>
      beneath.screen.name === 'new-room' ? change(beneath, beneath.screen.form, changes) : stay(beneath);
    if (option === 'secrets') return readSecrets(state, text, set);
    if (clean(text) === '') return stay(beneath);
    if (option === 'length') {
      const size = parseLength(text);
      return size.ok ? set({ size: size.value }) : refused(state, size.reason);
    }
    const { least, most } = option === 'rounds' ? raceRounds : raceSeconds;
    const number = parseWhole(text, least, most, 'number');
    return number.ok ? set({ [option]: number.value }) : roomError(state, option);
  },
};
