// What the command line says. It is kept apart from `index.ts`, so that `--help` loads no screen's text.
import { counted, grouped } from './format.js';
import { notices } from './notices.js';

const en = {
  notices: notices.en,
  help: {
    about: 'Number baseball and bridge crossing in your terminal.',
    titles: {
      usage: 'Usage',
      hosted: 'On a host, after ssh -t HOST',
      options: 'Options',
      examples: 'Examples',
    },
    options: [
      '--lang ko|en      the language',
      '--plain           a line at a time, for pipes and screen readers',
      '--ascii           draw with ASCII only',
    ],
    dataDirOption: '--data-dir DIR    where games are kept (or set STRIKEBALL_HOME)',
    examples: [
      'baseball --digits 4',
      'bridge --length 8 --lang ko',
      'solve 1234=0S1B 5678=3b',
      'history --json > games.json',
    ],
  },
  summaries: {
    menu: 'the menu',
    daily: "today's puzzle",
    play: 'the puzzle that a friend shared',
    import: 'add what history --json wrote; - is stdin',
  },
  seeHelp: 'See strikeball --help.',
  crashed: (detail: string) => `Strikeball ran into an internal error: ${detail}`,
  unknownCommand: (name: string) => `Unknown command: ${name}`,
  unknownFlag: (flag: string) => `Unknown flag: ${flag}`,
  strayFlag: (flag: string, command: string) => `${flag} does not go with ${command}.`,
  needsCommand: (flag: string) => `${flag} needs a command to go with.`,
  strayArgument: (text: string) => `Unexpected argument: ${text}`,
  repeated: (flag: string) => `${flag} is given more than once.`,
  needs: (what: string, needed: string) => `${what} needs ${needed}.`,
  noValue: (flag: string) => `${flag} needs a value.`,
  oneOf: (values: readonly string[]) => `It must be one of ${values.join(', ')}.`,
  between: (least: number, most: number) => `It must be a whole number from ${least} to ${most}.`,
  disagree: (one: string, other: string) => `${one} and ${other} disagree.`,
  differentLengths: (one: string, other: string) => `${one} and ${other} disagree on the number of digits.`,
  badCode: 'That is not a challenge code. Check it for a mistyped letter.',
  refusals: {
    'guess-empty': 'There are no digits.',
    'clue-form': 'A clue is a guess and its reply, such as 1234=1S2B.',
    reply: 'A reply looks like 1S2B, 1b or out.',
    'reply-impossible': 'That is more strikes and balls than digits.',
    'reply-outs': 'The out count does not add up: strikes, balls and outs must total the number of digits.',
  },
  noClues: 'No clues were given, so every secret is possible. Use - to read clues from standard input.',
  tooManyClues: (lines: number) => `Standard input may hold ${grouped(lines)} lines of clues, of 4 KB each.`,
  onlyHosted: (name: string) =>
    `${name} works on a host. Start one with "strikeball serve", then join it with "ssh -t -p 2222 HOST ${name}".`,
  notHosted: (what: string) => `${what} is not available on this host.`,
  noGame: (number: number, count: number) =>
    `There is no game ${number}: the history has ${counted(count, 'game')}.`,
  cannotRead: (file: string, cause: string) => `Cannot read ${file}: ${cause}.`,

  remaining: (count: number) => `${counted(count, 'possible answer')}:`,
  more: (count: number) => `and ${grouped(count)} more (--json lists them all)`,
  best: (guess: string) => `Best next guess: ${guess}`,
  probe: 'It cannot be the answer, but it tells the most.',
  contradiction: (clues: string) => `These clues contradict each other: ${clues}`,
  impossible: (clue: string) => `No secret gives this reply: ${clue}`,

  imported: (added: number, skipped: number) =>
    `Added ${counted(added, 'game')}; skipped ${grouped(skipped)} already there.`,
  notImported: (file: string, cause: string) => `Nothing was imported from ${file}: ${cause}`,
  fileCauses: {
    ENOENT: 'There is no such file.',
    EISDIR: 'It is a folder.',
    EACCES: 'It may not be read.',
  } as Record<string, string>,
  standardInput: 'standard input',
  tooBig: 'It is over the limit of 200 MB.',
  emptyFile: 'It is empty.',
  notJson: (detail: string) => `It is not JSON (${detail}).`,
  notHistory: 'It is not what history --json writes.',
  newerFormat: (format: number) => `Its format, ${format}, is from a newer version.`,
  inGame: (game: string, cause: string) => `game ${game}: ${cause}`,
  badField: (field: string) => `"${field}" is missing or has a bad value.`,
  badMove: (number: number, move: string, cause: string) => `move ${number}, "${move}", is refused. ${cause}`,
  unfinished: 'its moves do not finish the game.',
  mismatch: (field: string) => `"${field}" does not match its secret and moves.`,
  duplicate: 'a different game in the file has the same id.',
};

const ko: typeof en = {
  notices: notices.ko,
  help: {
    about: '터미널에서 즐기는 숫자 야구와 다리 건너기.',
    titles: { usage: '사용법', hosted: '서버에서 (ssh -t HOST 뒤에)', options: '옵션', examples: '예시' },
    options: [
      '--lang ko|en      언어',
      '--plain           한 줄씩 입출력 (파이프, 화면 낭독기용)',
      '--ascii           ASCII 문자로만 그리기',
    ],
    dataDirOption: '--data-dir DIR    게임을 저장할 폴더 (또는 STRIKEBALL_HOME)',
    examples: [
      'baseball --digits 4',
      'bridge --length 8 --lang ko',
      'solve 1234=0S1B 5678=3볼',
      'history --json > games.json',
    ],
  },
  summaries: {
    menu: '메뉴',
    daily: '오늘의 문제',
    play: '친구가 공유한 문제',
    import: 'history --json 파일 가져오기 (-는 표준 입력)',
  },
  seeHelp: 'strikeball --help를 참고하세요.',
  crashed: (detail) => `내부 오류가 발생했습니다: ${detail}`,
  unknownCommand: (name) => `없는 명령입니다: ${name}`,
  unknownFlag: (flag) => `없는 옵션입니다: ${flag}`,
  strayFlag: (flag, command) => `${command}에는 ${flag} 옵션을 쓸 수 없습니다.`,
  needsCommand: (flag) => `${flag} 옵션은 명령과 함께 써야 합니다.`,
  strayArgument: (text) => `필요 없는 인자입니다: ${text}`,
  repeated: (flag) => `${flag} 옵션이 두 번 이상 나왔습니다.`,
  needs: (what, needed) => `${what}에는 ${needed} 값이 필요합니다.`,
  noValue: (flag) => `${flag} 옵션에 값이 없습니다.`,
  oneOf: (values) => `${values.join(', ')} 중 하나여야 합니다.`,
  between: (least, most) => `${least}~${most}의 정수여야 합니다.`,
  disagree: (one, other) => `서로 맞지 않습니다: ${one}, ${other}`,
  differentLengths: (one, other) => `자릿수가 서로 다릅니다: ${one}, ${other}`,
  badCode: '올바른 도전 코드가 아닙니다. 잘못 적은 글자가 없는지 확인하세요.',
  refusals: {
    'guess-empty': '숫자가 없습니다.',
    'clue-form': '단서는 1234=1S2B처럼 숫자와 판정을 함께 적습니다.',
    reply: '판정은 1S2B, 1스트라이크 2볼, 아웃처럼 적습니다.',
    'reply-impossible': '스트라이크와 볼의 합이 자릿수보다 많습니다.',
    'reply-outs': '아웃 수가 맞지 않습니다. 스트라이크, 볼, 아웃을 더하면 자릿수와 같아야 합니다.',
  },
  noClues: '단서가 없어 모든 수가 후보입니다. 표준 입력에서 단서를 읽으려면 -를 붙이세요.',
  tooManyClues: (lines) => `표준 입력의 단서는 ${grouped(lines)}줄까지, 한 줄은 4 KB까지 읽을 수 있습니다.`,
  onlyHosted: (name) =>
    `${name} 명령은 서버에서 씁니다. "strikeball serve"로 서버를 열고 "ssh -t -p 2222 HOST ${name}" 명령으로 접속하세요.`,
  notHosted: (what) => `이 서버에서는 쓸 수 없습니다: ${what}`,
  noGame: (number, count) => `${number}번째 게임은 없습니다. 기록된 게임은 ${grouped(count)}개입니다.`,
  cannotRead: (file, cause) => `${file} 파일을 읽을 수 없습니다: ${cause}.`,

  remaining: (count) => `남은 후보 ${grouped(count)}개:`,
  more: (count) => `외 ${grouped(count)}개 (--json으로 모두 보기)`,
  best: (guess) => `가장 좋은 다음 수: ${guess}`,
  probe: '답이 될 수는 없지만 가장 많은 것을 알려 주는 수입니다.',
  contradiction: (clues) => `서로 모순되는 단서입니다: ${clues}`,
  impossible: (clue) => `나올 수 없는 판정입니다: ${clue}`,

  imported: (added, skipped) =>
    `게임 ${grouped(added)}개를 추가했습니다. 이미 있는 ${grouped(skipped)}개는 건너뛰었습니다.`,
  notImported: (file, cause) => `${file}에서 아무것도 가져오지 않았습니다: ${cause}`,
  fileCauses: {
    ENOENT: '파일이 없습니다.',
    EISDIR: '파일이 아니라 폴더입니다.',
    EACCES: '읽을 권한이 없습니다.',
  },
  standardInput: '표준 입력',
  tooBig: '200 MB 제한을 넘습니다.',
  emptyFile: '파일이 비어 있습니다.',
  notJson: (detail) => `JSON이 아닙니다 (${detail}).`,
  notHistory: 'history --json으로 만든 파일이 아닙니다.',
  newerFormat: (format) => `더 새로운 버전의 형식(${format})입니다.`,
  inGame: (game, cause) => `게임 ${game}: ${cause}`,
  badField: (field) => `"${field}" 항목이 없거나 값이 잘못되었습니다.`,
  badMove: (number, move, cause) => `${number}번째 수 "${move}": ${cause}`,
  unfinished: '게임이 끝나지 않았습니다.',
  mismatch: (field) => `"${field}" 항목이 실제 진행과 다릅니다.`,
  duplicate: '파일 안에 id가 같은 다른 게임이 있습니다.',
};

export const commands = { en, ko };

export type CommandMessages = typeof en;
