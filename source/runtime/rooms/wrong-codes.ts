// Counts wrong codes, so that nobody finds a private room or a guest's seat by trying them all.
import QuickLRU from 'quick-lru';
import type { Caller, RoomLimits } from './limits.js';

export type WrongCodes = { count(caller: Caller): void; areTooMany(caller: Caller): boolean };

const minute = 60_000;

export function createWrongCodes(limits: RoomLimits, now: () => number): WrongCodes {
  const times = new QuickLRU<string, number[]>({ maxSize: 10_000 });
  const recent = (source: string): number[] => times.get(source)?.filter((at) => at > now() - minute) ?? [];
  return {
    count({ who, address }) {
      for (const source of [who, address]) times.set(source, [...recent(source), now()]);
    },
    areTooMany: ({ who, address }) =>
      recent(who).length >= limits.wrongCodes || recent(address).length >= limits.wrongCodesPerAddress,
  };
}
