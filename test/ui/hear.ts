import { act } from 'react';
import { onTestFinished, vi } from 'vitest';
import type { renderApp } from './render.js';

export type App = Awaited<ReturnType<typeof renderApp>>;

/** Stops the clock by which keys are late, and moves it on by `ms`. */
export function elapse(ms: number): void {
  const time = performance.now() + ms;
  const clock = vi.spyOn(performance, 'now').mockReturnValue(time);
  onTestFinished(() => clock.mockRestore());
}

/** Brings the others' moves to the screen at once. The next key comes `ms` later. */
export async function hear(app: App, ms = 1000): Promise<string> {
  elapse(0);
  await act(async () => app.session.dispatch({ type: 'poll' }));
  elapse(ms);
  return app.frame();
}
