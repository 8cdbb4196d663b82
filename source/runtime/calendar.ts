/** The local calendar date of a moment, as `2026-12-25`. */
export function dayOf(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

/** The local date and time of a moment, as `2026-12-25 09:30`. */
export const localTime = (time: number): string =>
  `${dayOf(time)} ${new Date(time).toTimeString().slice(0, 5)}`;
