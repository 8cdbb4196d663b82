// Carries out the effects that read or write the store.
import { drawSecret } from '../engines/baseball.js';
import { drawBridge } from '../engines/bridge.js';
import { dailySize } from '../engines/daily.js';
import type { GameRecord } from '../engines/game.js';
import type { NewGame, Report, StoreEffect } from '../machine/events.js';
import type { HistoryPage } from '../machine/state.js';
import type { PlayerStore } from '../store/player-store.js';
import { dayOf } from './calendar.js';
import type { World } from './world.js';

const all = Number.MAX_SAFE_INTEGER;
/** Entries loaded on each side of the history's cursor: more than a screen holds. */
const margin = 30;
const leaders = 10;

function deal({ game, size, mode, secret, rival }: NewGame, { random, now }: World): GameRecord {
  const draw = (): string => (game === 'bridge' ? drawBridge : drawSecret)(size, random);
  const startedAt = now();
  return {
    id: `${startedAt.toString(36)}-${random(2 ** 47).toString(36)}`,
    game,
    mode,
    secret: secret ?? draw(),
    ...(rival && { rival: { level: rival.level, secret: rival.secret ?? draw() } }),
    moves: [],
    assisted: false,
    notes: '',
    startedAt,
  } as GameRecord;
}

function dailyGame(world: World): GameRecord | undefined {
  const day = dayOf(world.now());
  const { entry } = world.player.daily(day, world.dailySecret(day));
  if (entry) return world.player.game(entry.id);
  return {
    ...deal({ game: 'baseball', size: dailySize, mode: 'daily', secret: world.dailySecret(day) }, world),
    day,
  } as GameRecord;
}

function loadPage(player: PlayerStore, first: number, length: number): HistoryPage {
  const unfinished = player.unfinishedCount();
  const finished = player.finishedCount();
  const entries = player.unfinished(length, first);
  const newest = finished - Math.max(0, first - unfinished);
  const rest = player.finished(newest, Math.min(newest, length - entries.length));
  return { unfinished, finished, first, entries: entries.concat(rest) };
}

const opened = (record: GameRecord | undefined): Report =>
  record ? { type: 'opened', record } : { type: 'missing' };

function recall(player: PlayerStore, wanted: number | undefined): Report {
  const count = player.finishedCount();
  const number = wanted ?? count;
  const [entry] = number >= 1 && number <= count ? player.finished(number, 1) : [];
  const record = entry && player.game(entry.id);
  return record ? { type: 'recalled', record, number } : { type: 'missing' };
}

export function askStore(effect: StoreEffect, world: World): Report | undefined {
  const { player } = world;
  switch (effect.type) {
    case 'load-shelf': {
      const unfinished = player.unfinished(effect.whole ? all : 1);
      const day = dayOf(world.now());
      return { type: 'shelf', shelf: { unfinished, daily: player.daily(day, world.dailySecret(day)) } };
    }
    case 'load-page': {
      const first = Math.max(0, effect.around - margin);
      return { type: 'page', page: loadPage(player, first, effect.whole ? all : 2 * margin) };
    }
    case 'load-statistics':
      return { type: 'statistics', statistics: player.statistics() };
    case 'load-day': {
      const { streak } = player.daily(effect.day, world.dailySecret(effect.day));
      return { type: 'day', day: { streak, standings: player.leaderboard(effect.day, leaders) } };
    }
    case 'deal':
      return opened(deal(effect.order, world));
    case 'open-daily':
      return opened(dailyGame(world));
    case 'open':
      return opened(player.game(effect.id));
    case 'recall':
      return recall(player, effect.number);
    case 'save': {
      const record = player.save(effect.game, effect.from, world.now());
      return record && { type: 'overtaken', record };
    }
    case 'save-notes':
      player.saveNotes(effect.id, effect.notes);
      return undefined;
    case 'save-settings':
      player.saveSettings(effect.changes);
      return undefined;
  }
}
