// Stands in for Ink's measure-text.js, which remembers every text for the life of the process.
import stringWidth from 'string-width';
import { createMemo } from '../../source/terminal/memo.js';

type Dimensions = { readonly width: number; readonly height: number };

const measured = createMemo<Dimensions>(2000);

function measure(text: string): Dimensions {
  const lines = text ? text.split('\n') : [];
  return { width: Math.max(0, ...lines.map((line) => stringWidth(line))), height: lines.length };
}

export default function measureText(text: string): Dimensions {
  return measured(text, measure);
}
