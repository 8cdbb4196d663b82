import manifest from '../../package.json' with { type: 'json' };
import type { Visitor } from '../runtime/world.js';
import type { Connection } from '../terminal/connection.js';
import { print } from '../terminal/print.js';
import { errorLine, printable } from '../text/format.js';
import { readArguments } from './arguments.js';
import { type Context, createContext } from './context.js';
import { Failure, misuse, usageCode } from './failure.js';
import { type Command, parseCommand } from './parse.js';

/** A list of what is allowed, so that a new command is not on every host by oversight. */
const hosted: readonly Command['name'][] = ['app', 'export', 'help', 'version'];

/** Each command is loaded only when it is asked for. Most have no exit code to give but 0. */
async function carryOut(command: Command, context: Context): Promise<unknown> {
  switch (command.name) {
    case 'help':
      return print(context.connection, (await context.text()).help(!context.visitor));
    case 'version':
      return print(context.connection, [manifest.version]);
    case 'app':
      return (await import('./app.js')).runApp(command, context);
    case 'export':
      return (await import('./export.js')).runExport(command, context);
    case 'import':
      return (await import('./import.js')).runImport(command, context);
    case 'solve':
      return (await import('./solve.js')).runSolve(command, context);
    case 'tree':
      return (await import('./solve.js')).runTree(command, context);
    case 'serve':
      return (await import('./serve.js')).runServe(command, context, run);
  }
}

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
    if (visitor && given.flags.has('data-dir')) misuse((t) => t.notHosted('--data-dir'));
    const command = parseCommand(given);
    if (visitor && !hosted.includes(command.name)) misuse((t) => t.notHosted(`${given.words[0]}`));
    const code = await carryOut(command, context);
    return Number(code ?? connection.signal.reason ?? 0);
  } catch (error) {
    return connection.signal.aborted ? Number(connection.signal.reason) : report(error, context);
  }
}
