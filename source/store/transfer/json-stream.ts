// Parses a JSON object of any size in little memory, by handing over the items of its long lists as they come.
import { Tokenizer, TokenParser, TokenType } from '@streamparser/json';

/** The most memory that one item may take. Everything outside the lists may take as much again. */
const maxBytesHeld = 24 * 1024 * 1024;
/** The estimated memory of a token, apart from its text. It lets a game have some 120,000 moves. */
const bytesPerToken = 100;
const maxDepth = 64;

export type JsonFault =
  { readonly kind: 'empty' | 'shape' | 'oversized' } | { readonly kind: 'json'; readonly detail: string };

export class JsonError extends Error {
  readonly fault: JsonFault;

  constructor(fault: JsonFault) {
    super(fault.kind);
    this.fault = fault;
  }
}

type Item = { readonly list: string; readonly item: unknown };

/** Both methods throw a `JsonError`, after which the stream is of no further use. */
export type JsonStream = {
  /** Returns the items that these bytes complete. */
  write(bytes: Uint8Array): Item[];
  /** Returns the whole object, with its lists emptied. */
  end(): unknown;
};

/** JSON begins with an ASCII character, so UTF-16 shows by a zero byte even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

/** Decodes a chunk at a time, and flushes when given none. A pipe may split even the first two bytes. */
function createDecoder(): (bytes?: Uint8Array) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start: Uint8Array = new Uint8Array();
  return (bytes) => {
    const stream = bytes !== undefined;
    if (decoder) return decoder.decode(bytes, { stream });
    start = Buffer.concat([start, bytes ?? new Uint8Array()]);
    if (stream && start.length < 2) return '';
    decoder = new TextDecoder(encodingOf(start), { fatal: true });
    return decoder.decode(start, { stream });
  };
}

/** `lists` names the fields whose items are handed over. Reads UTF-8 and UTF-16. */
export function createJsonStream(lists: readonly string[]): JsonStream {
  const decode = createDecoder();
  const [tokenizer, parser] = [new Tokenizer({ emitPartialTokens: true }), new TokenParser()];
  const held = { item: 0, rest: 0, partial: 0 };
  let items: Item[] = [];
  let whole: unknown;
  let depth = 0;
  /** The field that is being read, if it is one of the lists. */
  let list: string | undefined;
  let chunkLength = 0;
  let hasBegun = false;

  function checkSize(): void {
    if (Math.max(held.item, held.rest) + held.partial > maxBytesHeld)
      throw new JsonError({ kind: 'oversized' });
  }

  tokenizer.onToken = (found) => {
    const { token, value, partial } = found;
    held.partial = partial ? held.partial + chunkLength : 0;
    if (partial) return checkSize();
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (depth > maxDepth || (!hasBegun && token !== TokenType.LEFT_BRACE))
      throw new JsonError({ kind: 'shape' });
    hasBegun = true;
    if (depth === 1 && token === TokenType.STRING) list = lists.find((name) => name === value);
    held[depth > 1 && list ? 'item' : 'rest'] += bytesPerToken + String(value).length;
    checkSize();
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    parser.write(found);
  };

  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) whole = value;
    if (stack.length !== 2 || !list || !Array.isArray(parent)) return;
    items.push({ list, item: parent.pop() });
    held.item = 0;
  };

  function parsing(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof JsonError || !(error instanceof Error)) throw error;
      // The parser's message ends with its internal state, which means nothing to a player.
      throw new JsonError({ kind: 'json', detail: error.message.replace(/ in state \w+$/, '') });
    }
  }

  return {
    write(bytes) {
      items = [];
      chunkLength = bytes.length;
      parsing(() => tokenizer.write(decode(bytes)));
      return items;
    },
    end() {
      parsing(() => tokenizer.write(`${decode()}\n`));
      if (depth > 0) throw new JsonError({ kind: 'json', detail: 'Unexpected end of JSON input' });
      parsing(() => tokenizer.end());
      if (!hasBegun) throw new JsonError({ kind: 'empty' });
      return whole;
    },
  };
}
