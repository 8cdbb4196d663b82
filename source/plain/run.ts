import { clean } from '../engines/input.js';
import type { Input } from '../machine/events.js';
import type { OpenSession } from '../runtime/session.js';
import type { Connection } from '../terminal/connection.js';
import { print } from '../terminal/print.js';
import { toAscii } from '../text/ascii.js';
import type { ScreenView } from '../views/view.js';
import { readLines, tooLong } from './lines.js';
import { createTranscript } from './transcript.js';

/** These are printed and left at once, as there is nothing to answer. */
const passing: readonly ScreenView['name'][] = ['result', 'history', 'analysis', 'help'];

function inputOf(line: string | typeof tooLong): Input {
  if (line === tooLong) return { type: 'overflow' };
  if (clean(line) === 'back') return { type: 'back' };
  return clean(line) === '?' ? { type: 'help' } : { type: 'answer', text: line };
}

/** Plays the app a line at a time. An end from outside is thrown, as the signal's `AbortError`. */
export async function runPlain(connection: Connection, open: OpenSession): Promise<number> {
  const { input, signal } = connection;
  const transcribe = createTranscript();
  let isOver = false;
  let hasShownMenu = false;
  let failure: { error: unknown } | undefined;
  const session = open({
    // The text to share is part of every result here.
    share() {},
    quit() {
      isOver = true;
    },
    fail(error) {
      failure = { error };
    },
  });

  /** Prints what has happened, up to the next question. */
  async function catchUp(): Promise<void> {
    while (!isOver) {
      await session.idle();
      signal.throwIfAborted();
      if (failure) throw failure.error;
      const view = session.view();
      const lines = transcribe(view);
      await print(connection, view.settings.ascii ? lines.map(toAscii) : lines);

      const { name } = view.screen;
      hasShownMenu ||= name === 'menu';
      if (!passing.includes(name)) return;
      // What was started by its own command ends the program.
      isOver = !hasShownMenu && name !== 'help';
      if (!isOver) session.dispatch({ type: 'back' });
    }
  }

  signal.addEventListener('abort', session.close);
  try {
    await catchUp();
    if (isOver) return 0;
    for await (const line of readLines(input, signal)) {
      signal.throwIfAborted();
      session.dispatch(inputOf(line));
      await catchUp();
      if (isOver) break;
    }
    return 0;
  } finally {
    signal.removeEventListener('abort', session.close);
    session.close();
  }
}
