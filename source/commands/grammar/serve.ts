import type { Grammar } from './grammar.js';
import { between, readFlag } from './values.js';

export const serve: Grammar = {
  works: 'locally',
  usage: ['[--host 127.0.0.1] [--port 2222] [--max-players 200]'],
  flags: ['host', 'port', 'maxPlayers'],
  parse(given) {
    const options = {
      address: readFlag(given, 'host', String),
      port: readFlag(given, 'port', between(0, 65_535)),
      maxPlayers: readFlag(given, 'maxPlayers', between(1, 10_000)),
    };
    return async (context, run) => (await import('../serve.js')).runServe(options, context, run);
  },
};
