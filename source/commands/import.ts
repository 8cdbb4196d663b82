import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { addAbortSignal } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type ImportFault, importLimit, readHistory } from '../store/import.js';
import { StoreError } from '../store/trouble.js';
import type { Connection } from '../terminal/connection.js';
import { print } from '../terminal/print.js';
import type { CommandMessages } from '../text/commands.js';
import { describeTrouble } from '../views/captions.js';
import type { Context } from './context.js';
import { Failure, type Words } from './failure.js';

/** Nothing, if there is more than the limit. */
async function readBytes(file: string, { input, signal }: Connection): Promise<Buffer | undefined> {
  if (file !== '-' && (await stat(file)).size > importLimit) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of addAbortSignal(signal, file === '-' ? input : createReadStream(file))) {
    size += chunk.length;
    if (size > importLimit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function describeGameFault(fault: Extract<ImportFault, { game: number }>, t: CommandMessages): string {
  switch (fault.kind) {
    case 'field':
      return t.badField(fault.field);
    case 'move':
      return t.badMove(fault.index + 1, fault.move, t.notices.refusals(fault.size)[fault.refusal]);
    case 'mismatch':
      return t.mismatch(fault.field);
    case 'unfinished':
    case 'duplicate':
      return t[fault.kind];
  }
}

function describeFault(fault: ImportFault, t: CommandMessages): string {
  switch (fault.kind) {
    case 'empty':
      return t.emptyFile;
    case 'json':
      return t.notJson(fault.detail);
    case 'shape':
      return t.notHistory;
    case 'newer':
      return t.newerFormat(fault.format);
    default:
      return t.inGame(
        fault.id ? `${fault.game} (${fault.id})` : `${fault.game}`,
        describeGameFault(fault, t),
      );
  }
}

export async function runImport(file: string, context: Context): Promise<void> {
  const { connection } = context;
  function fail(cause: Words): never {
    throw new Failure((t) => t.notImported(file === '-' ? t.standardInput : file, cause(t)));
  }

  const bytes = await readBytes(file, connection).catch(({ code = '', message }: NodeJS.ErrnoException) =>
    fail((t) => t.fileCauses[code] ?? message),
  );
  const history = readHistory(bytes ?? fail((t) => t.tooBig));
  if (!history.ok) fail((t) => describeFault(history.reason, t));
  // A Ctrl+C pressed while a large file was being checked is heard only now.
  await nextTurn(undefined, { signal: connection.signal });

  const added = await context.withPlayer(async (player) => {
    try {
      return player.add(history.value);
    } catch (error) {
      if (error instanceof StoreError) fail((t) => describeTrouble(error.trouble, t));
      throw error;
    }
  });
  await print(connection, [(await context.text()).imported(added, history.value.length - added)]);
}
