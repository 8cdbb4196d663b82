import { usageError } from '../failure.js';
import type { Grammar } from './grammar.js';
import { between, type Reader, readFlag } from './values.js';

const usualWebPort = 8080;
const port = between(0, 65_535);

/** Reads a name, an IP address, or the URL of a proxy. All of them are shown to players as they are. */
const shownAddress: Reader<string> = (text, what) => {
  const isUrl = /^https?:\/\/[^/?#@]+\/?$/.test(text) && URL.canParse(text);
  const isName = /^\w[\w.-]*$/.test(text) || URL.canParse(`http://[${text}]`);
  return (isUrl || isName) && text.length <= 253 ? text : usageError((t) => `${what}: ${t.badAddress}`);
};

export const serve: Grammar = {
  works: 'locally',
  usage: [
    '[--host 127.0.0.1] [--port 2222] [--max-players 200]',
    '[--web [--web-port 8080]] [--address NAME]',
  ],
  flags: ['host', 'port', 'maxPlayers', 'web', 'webPort', 'address'],
  parse(given) {
    const hasWeb = given.flags.has('web');
    if (given.flags.has('webPort') && !hasWeb) usageError((t) => t.needs('--web-port', '--web'));
    const options = {
      address: readFlag(given, 'host', String),
      port: readFlag(given, 'port', port),
      maxPlayers: readFlag(given, 'maxPlayers', between(1, 10_000)),
      webPort: hasWeb ? (readFlag(given, 'webPort', port) ?? usualWebPort) : undefined,
      shownAddress: readFlag(given, 'address', shownAddress),
    };
    return async (context, run) => (await import('../host/serve.js')).runServe(options, context, run);
  },
};
