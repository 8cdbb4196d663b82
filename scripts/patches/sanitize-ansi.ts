// Stands in for Ink's sanitize-ansi.js, which tokenises every styled text at every frame.
import sanitize from '../../node_modules/ink/build/sanitize-ansi.js';

const beyondStyles = /\x1b(?!\[[\d;]*m)|[\x80-\x9f]/;

export default function sanitizeAnsi(text: string): string {
  return beyondStyles.test(text) ? sanitize(text) : text;
}
