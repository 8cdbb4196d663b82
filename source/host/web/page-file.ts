import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';

const hash = (text: string): string => createHash('sha256').update(text).digest('base64');

/** Gives a handler that sends the page, which is one file so that a visit takes one connection. */
export function pageSender(html: string): (request: IncomingMessage, response: ServerResponse) => void {
  const script = /<script>(.*)<\/script>/s.exec(html)?.[1] ?? '';
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${hash(script)}'`,
    // xterm.js writes its colours and sizes into style elements as it runs.
    "style-src 'unsafe-inline'",
    "connect-src 'self'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
  const compressed = gzipSync(html, { level: 9 });
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': policy,
    'Cache-Control': 'no-cache',
    ETag: `W/"${hash(html)}"`,
    Vary: 'Accept-Encoding',
  };

  return (request, response) => {
    if (request.headers['if-none-match'] === headers.ETag) response.writeHead(304, headers).end();
    else if (!/\bgzip\b/.test(String(request.headers['accept-encoding'])))
      response.writeHead(200, headers).end(html);
    else response.writeHead(200, { ...headers, 'Content-Encoding': 'gzip' }).end(compressed);
  };
}
