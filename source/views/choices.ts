// What a list says about its choices, beyond the labels that their key table gives them.

import {
  type BaseballView,
  type Chance,
  canAfford,
  chanceCosts,
  countSecrets,
  sizes,
  startingPoints,
} from '../engines/baseball.js';
import { levels } from '../engines/versus.js';
import type { MenuCommand } from '../machine/menu/menu.js';
import { switches } from '../machine/menu/settings.js';
import { chosenRules } from '../machine/menu/setup.js';
import type { Daily } from '../machine/records.js';
import { ownBoard } from '../machine/rooms/stage.js';
import { isHosted } from '../machine/rooms/steps.js';
import { see } from '../machine/seen.js';
import type { Asking, ScreenOf, State } from '../machine/state.js';
import type { Messages } from '../text/index.js';
import { describeEntry, describeOptions, joined } from './captions.js';
import { describeLevels } from './puzzle.js';
import { describeForm, describeQuestion } from './rooms/choices.js';

export type Description = {
  /** A few words beside the label. */
  readonly detail?: string;
  /** A sentence that is shown while the choice is highlighted. */
  readonly about?: string;
};

export type Descriptions<Command extends string = string> = Partial<Record<Command, Description>>;

const each = <Value extends string | number>(
  values: readonly Value[],
  describe: (value: Value) => Description,
): Descriptions => Object.fromEntries(values.map((value) => [value, describe(value)]));

function describeDaily({ entry, streak }: Daily, { menu }: Messages): string {
  const begun = entry?.outcome ? menu.dailyDone : menu.dailyBegun;
  return (entry ? begun : menu.dailyNew) + (streak > 0 ? ` ★ ${streak}` : '');
}

function describeMenu(
  state: State,
  { saved, waiting }: ScreenOf<'menu'>,
  t: Messages,
): Descriptions<MenuCommand> {
  const { settings } = state;
  const { games, rooms } = t;
  const { about } = t.menu;
  const options = describeOptions(chosenRules(settings), t);
  const entry = saved?.unfinished;
  return {
    continue: entry && {
      detail: games.shortNames[entry.game],
      about: joined(describeEntry(entry, t), games.attempts(entry.attempts)),
    },
    // The row has no room for the options, so it has a plus sign, and they are spelled out below the list.
    baseball: {
      detail: games.sizes.baseball(settings.digits) + (options && ' +'),
      about: options ? joined(games.sizes.baseball(settings.digits), options) : about.baseball,
    },
    digits: { about: about.digits },
    bridge: { about: about.bridge },
    daily: { detail: saved && describeDaily(saved.daily, t), about: about.daily },
    leaderboard: { about: t.daily.about },
    versus: { about: about.versus },
    rooms: { detail: waiting && `★ ${rooms.waitsForYou}`, about: rooms.about },
    code: { about: rooms.aboutCode[isHosted(state) ? 'hosted' : 'local'] },
    friend: { about: t.friends.aboutVersus },
    challenge: { about: t.friends.aboutChallenge },
    puzzle: { about: t.coach.about },
    history: { about: about.history },
  };
}

const describeOption = (name: 'zero' | 'innings', isOn: boolean | undefined, t: Messages): Description => ({
  detail: isOn ? t.menu.on : t.menu.off,
  about: t.games.options.about[name],
});

function describeBoardKeys(
  { rules, points = 0 }: BaseballView,
  asking: Asking,
  { baseball }: Messages,
): Descriptions {
  if (asking.for === 'guess') return { chance: { detail: baseball.pointsLeft(points) } };
  function describe(chance: Chance): Description {
    const reason = canAfford(startingPoints(rules), chance) ? baseball.tooDear : baseball.fiveOnly;
    const detail = baseball.cost(chanceCosts[chance]) + (canAfford(points, chance) ? '' : `, ${reason}`);
    return { detail, about: baseball.aboutChance[chance] };
  }
  return asking.for === 'chance' ? each(['reveal', 'updown', 'sum'], describe) : {};
}

/** Returns the descriptions of the top screen's choices, by command name. */
export function describeChoices(state: State, t: Messages): Descriptions {
  const { screen, settings } = state;
  const { menu } = t;
  switch (screen.name) {
    case 'menu':
      return describeMenu(state, screen, t);
    case 'settings':
      return {
        language: { detail: settings.language === 'ko' ? '한국어' : 'English' },
        name: { detail: settings.name || state.user, about: t.daily.aboutName },
        ...each(switches, (name) => ({
          detail: settings[name] ? menu.on : menu.off,
          about: menu.aboutSetting[name],
        })),
      };
    case 'digits':
      return {
        ...each(sizes, (size) => ({
          about: menu.secrets(countSecrets({ size, zero: settings.zero }), startingPoints({ size })),
        })),
        zero: describeOption('zero', settings.zero, t),
        innings: describeOption('innings', settings.nineInnings, t),
      };
    case 'length':
      return { signs: { detail: screen.options.signs ? menu.on : menu.off } };
    case 'friend-rules':
      return { zero: describeOption('zero', screen.rules.zero, t) };
    case 'challenge-rules': {
      const { zero, innings, signs } = screen.challenge.rules;
      return {
        zero: describeOption('zero', zero, t),
        innings: describeOption('innings', innings !== undefined, t),
        signs: { detail: signs ? menu.on : menu.off, about: t.signs.about },
      };
    }
    case 'level':
      return {
        ...each(levels, (level) => ({ detail: menu.aboutLevel[level] })),
        digits: { detail: t.games.sizes.baseball(screen.rules.size) },
        zero: describeOption('zero', screen.rules.zero, t),
      };
    case 'puzzle-levels':
      return describeLevels(screen, t);
    case 'board':
      return describeBoardKeys(see(screen.game), screen.asking, t);
    case 'room': {
      const seen = ownBoard(screen.room);
      return seen ? describeBoardKeys(seen, screen.asking, t) : {};
    }
    case 'room-question':
      return describeQuestion(state, screen, t);
    case 'new-room':
      return describeForm(screen.form, t);
    default:
      return {};
  }
}
