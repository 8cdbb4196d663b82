// Writes stack traces that name the source's files and lines, in place of the minified bundle's.
const { readFileSync } = require('node:fs');
const { SourceMap } = require('node:module');
const { join } = require('node:path');

const maps = new Map();

function mapOf(name) {
  if (!/^\w+\.bundle\.js$/.test(name)) return undefined;
  try {
    if (!maps.has(name)) {
      maps.set(name, new SourceMap(JSON.parse(readFileSync(join(__dirname, `${name}.map`), 'utf8'))));
    }
  } catch {
    // The program has been replaced while running. The frame is shown as it is.
  }
  return maps.get(name);
}

function placeOf(site) {
  const entry = mapOf(site.getFileName())?.findEntry(site.getLineNumber() - 1, site.getColumnNumber() - 1);
  if (!entry?.originalSource) return String(site);
  return `${entry.originalSource.replace(/^\.\.\//, '')}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
}

exports.formatStack = (error, sites) =>
  [Error.prototype.toString.call(error), ...sites.map((site) => `    at ${placeOf(site)}`)].join('\n');
