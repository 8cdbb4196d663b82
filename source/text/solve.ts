// What `solve -` says of the lines that it reads. Only `solve` loads this file.

const en = {
  /** A line of JSON that spans several has no number. */
  line: (number: number | undefined, text: string) => (number ? `Line ${number}, ${text}` : text),
  faults: {
    'no-reply': 'This guess has no reply.',
    'other-reply': 'This is not the reply that the line before it gave.',
    'other-game': 'Another game or puzzle begins here. Give the clues of one at a time.',
    count: 'That is not the number of clues that follow.',
    'no-clue': 'No line holds a guess with its reply.',
  },
  takenForTitle: 'This was taken for a title, and passed over.',
};

const ko: typeof en = {
  line: (number, text) => (number ? `${number}번째 줄, ${text}` : text),
  faults: {
    'no-reply': '이 숫자의 판정이 없습니다.',
    'other-reply': '바로 앞 줄의 판정과 다릅니다.',
    'other-game': '여기서부터는 다른 게임이나 퍼즐입니다. 한 번에 하나의 단서만 넣어 주세요.',
    count: '뒤따르는 단서의 개수와 다릅니다.',
    'no-clue': '숫자와 판정이 함께 적힌 줄이 하나도 없습니다.',
  },
  takenForTitle: '제목으로 보고 건너뛰었습니다.',
};

export const solveMessages = { en, ko };
