import type { CommandMessages } from '../text/commands.js';
import { menuCommand } from './grammar/games.js';
import { type Grammar, worksHere } from './grammar/grammar.js';
import { grammars } from './grammar/index.js';

type Named = readonly [name: string, grammar: Grammar];

const summaryColumn = 31;

/** Lists the commands that work here. Local help lists a host's commands in a section of their own. */
export function helpLines(t: CommandMessages, isHosted: boolean): string[] {
  const usageOf = (commands: readonly Named[], program: string): string[] =>
    commands.flatMap(([name, { usage, localUsage = [], summary }]) =>
      [...usage, ...(isHosted ? [] : localUsage)].map((form, index) => {
        const line = [program, name, form].filter(Boolean).join(' ');
        return summary && index === 0 ? `${`${line}  `.padEnd(summaryColumn)}${summary(t)}` : line;
      }),
    );
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];

  const here = [...grammars].filter(([, grammar]) => worksHere(grammar, isHosted));
  const onHosts = isHosted ? [] : [...grammars].filter(([, { works }]) => works === 'hosted');
  const { about, titles, options, dataDirOption, examples } = t.help;
  return [
    about,
    ...section(titles.usage, usageOf([['', menuCommand], ...here], 'strikeball')),
    ...section(titles.hosted, usageOf(onHosts, '')),
    ...section(titles.options, [...options, ...(isHosted ? [] : [dataDirOption]), '--help, --version']),
    ...section(
      titles.examples,
      examples
        .filter((example) => here.some(([name]) => example.startsWith(`${name} `)))
        .map((example) => `strikeball ${example}`),
    ),
  ];
}
