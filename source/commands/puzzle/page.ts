// `puzzle --html`: a worksheet as one page for A4 paper, which loads nothing from elsewhere.
import { allowedDigits } from '../../engines/baseball.js';
import type { ExplainedPuzzle } from '../../machine/coach/advice.js';
import { positionsOf } from '../../solver/coach/facts.js';
import { baseball } from '../../text/baseball.js';
import { shortReply } from '../../text/format.js';
import type { Language } from '../../text/language.js';
import { worksheet } from '../../text/puzzle/worksheet.js';

const style = `
@page { size: A4; margin: 12mm 14mm; }
body { max-width: 182mm; margin: 0 auto; color: #000; background: #fff; word-break: keep-all;
  font: 10.5pt/1.35 system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif;
  font-variant-numeric: tabular-nums; }
@media screen { body { padding: 12mm; } .answers { margin-top: 16mm; } }
h1, h2, h3, p, ol { margin: 0; }
h1, h2 { font-size: 14pt; }
table { border-collapse: collapse; }
td, th { padding: 0; }
.sheets { width: 100%; }
.sheets > tbody > tr { break-inside: avoid; }
header { padding-bottom: 2.5mm; border-bottom: 0.5mm solid; font-size: 9pt; }
header div { display: flex; justify-content: space-between; align-items: baseline; margin: 2mm 0; }
.name { font-size: 11pt; }
.name::after { content: ""; display: inline-block; width: 48mm; margin-left: 2mm; border-bottom: 0.25mm solid; }
.puzzle { display: flex; justify-content: space-between; align-items: flex-start; gap: 3mm;
  padding: 3mm 0; border-bottom: 0.25mm solid #888; }
.puzzle h3 { width: 8mm; font-size: 13pt; }
.clues { font-size: 12pt; white-space: nowrap; }
.clues th { padding-right: 2mm; letter-spacing: 0.35em; }
.notes td, .notes thead th { width: 7mm; height: 6.5mm; }
.notes td { border: 0.2mm solid #888; }
.notes th { font-weight: normal; white-space: nowrap; }
.notes tbody th { padding-right: 1.5mm; font-size: 8.5pt; text-align: right; }
.answer { align-self: flex-end; font-size: 8.5pt; }
.answer td { width: 7.5mm; height: 9mm; border: 0.4mm solid; }
.answers { break-before: page; }
.key { display: grid; grid-template-columns: repeat(auto-fill, 23mm); gap: 1mm 2mm; margin: 2mm 0 3mm;
  padding-bottom: 3mm; border-bottom: 0.5mm solid; font-size: 9pt; white-space: nowrap; }
.solutions { columns: 2; column-gap: 8mm; font-size: 8.5pt; }
.solutions article { padding-bottom: 3mm; }
.solutions h3 { font-size: 10.5pt; }
.solutions h3, article > p { break-after: avoid; break-inside: avoid; }
.solutions li { break-inside: avoid; }
.solutions li::marker { font-size: 6.5pt; color: #555; }
.solutions ol { padding-left: 6mm; }
.supposing { margin: 0.5mm 0; padding-left: 6.5mm; text-indent: -4.5mm; border-left: 0.4mm solid #888; }
.supposing + .supposing { margin-top: -0.5mm; }`;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

const each = <Item>(items: readonly Item[], draw: (item: Item, index: number) => string): string =>
  items.map(draw).join('');

function puzzleRow({ rules, clues }: ExplainedPuzzle, index: number, language: Language): string {
  const digits = [...allowedDigits(rules)];
  const blanks = (count: number): string => '<td></td>'.repeat(count);
  const noteRow = (position: number): string =>
    `<tr><th>${baseball[language].places[position - 1]}</th>${blanks(digits.length)}</tr>`;
  return `<tr><td><section class="puzzle">
<h3>${index + 1}</h3>
<table class="clues">${each(clues, ({ guess, reply }) => `<tr><th>${guess}</th><td>${shortReply(reply)}</td></tr>`)}</table>
<table class="notes"><thead><tr><th></th>${each(digits, (digit) => `<th>${digit}</th>`)}</tr></thead>
<tbody>${each(positionsOf(rules.size), noteRow)}</tbody></table>
<div class="answer">${worksheet[language].answer}<table><tr>${blanks(rules.size)}</tr></table></div>
</section></td></tr>
`;
}

function stepItem(text: string): string {
  const [conclusion = '', ...supposing] = text.split('\n').map((line) => escaped(line.trim()));
  return `<li>${conclusion}${each(supposing, (line) => `<p class="supposing">${line}</p>`)}</li>\n`;
}

const solution = ({ clues, answer, steps }: ExplainedPuzzle, index: number): string => `<article>
<h3>${index + 1}. ${answer}</h3>
<p>${clues.map(({ guess, reply }) => `${guess} ${shortReply(reply)}`.replaceAll(' ', '&nbsp;')).join(' · ')}</p>
<ol>${each(steps, ({ text }) => stepItem(text))}</ol>
</article>
`;

export type Heading = { readonly title: string; readonly rules: readonly string[] };

/** The heading is a table's, because a browser then repeats it on every sheet of puzzles. */
export function worksheetPage(
  puzzles: readonly ExplainedPuzzle[],
  { title, rules }: Heading,
  language: Language,
): string {
  const t = worksheet[language];
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${style}
</style>
</head>
<body>
<table class="sheets">
<thead><tr><td><header>
<div><h1>${escaped(title)}</h1><span class="name">${t.name}</span></div>
${each([...rules, t.howToNote], (line) => `<p>${escaped(line)}</p>`)}
</header></td></tr></thead>
<tbody>
${each(puzzles, (puzzle, index) => puzzleRow(puzzle, index, language))}</tbody>
</table>
<section class="answers">
<h2>${t.answersAndWhy}</h2>
<div class="key">${each(puzzles, ({ answer }, index) => `<span>${index + 1}. <b>${answer}</b></span>`)}</div>
<div class="solutions">
${each(puzzles, solution)}</div>
</section>
</body>
</html>`;
}
