import type { Visitor } from '../runtime/world.js';
import type { Connection } from '../terminal/connection.js';
import { errorLine, printable } from '../text/format.js';
import { readArguments } from './arguments.js';
import { type Context, createContext } from './context.js';
import { Failure, usageCode } from './failure.js';
import { parseCommand } from './parse.js';

async function report(error: unknown, context: Context): Promise<number> {
  const detail = error instanceof Error ? error.message : String(error);
  const { words, exitCode } = error instanceof Failure ? error : new Failure((t) => t.crashed(detail));
  const t = await context.text();
  const hint = exitCode === usageCode ? `${t.seeHelp}\n` : '';
  context.connection.errors.write(`${errorLine(printable(words(t)))}\n${hint}`);
  return exitCode;
}

/** One command line, from this machine or from a visitor to a host. Gives the exit code, and never throws. */
export async function run(
  argv: readonly string[],
  connection: Connection,
  visitor?: Visitor,
): Promise<number> {
  const given = readArguments(argv);
  const context = createContext(given, connection, visitor);
  try {
    const action = parseCommand(given, visitor !== undefined);
    const code = await action(context, run);
    return Number(code ?? connection.signal.reason ?? 0);
  } catch (error) {
    return connection.signal.aborted ? Number(connection.signal.reason) : report(error, context);
  }
}
