// What a worksheet says. Only `puzzle --count` loads this file.

const en = {
  title: (size: number, level: string) => `Strikeball puzzles · ${size} digits · ${level}`,
  rules: (lowest: number) => [
    `Each answer has different digits from ${lowest} to 9, and only one fits every clue.`,
    'S counts right digits in the right place, and B right digits in another place.',
  ],
  howToNote: 'In the grid, cross out where a digit cannot be, and circle where it must be.',
  name: 'Name',
  answer: 'Answer',
  answers: 'Answers',
  answersAndWhy: 'Answers and reasoning',
};

const ko: typeof en = {
  title: (size, level) => `Strikeball 퍼즐 · ${size}자리 · ${level}`,
  rules: (lowest) => [
    `답은 ${lowest}~9 중 서로 다른 숫자로 되어 있고, 모든 단서에 맞는 수는 하나뿐입니다.`,
    'S는 숫자와 자리가 모두 맞은 개수, B는 숫자만 맞은 개수입니다.',
  ],
  howToNote: '표에서 숫자가 올 수 없는 칸에는 ×, 확실한 칸에는 ○ 표시를 하며 풀어 보세요.',
  name: '이름',
  answer: '답',
  answers: '정답',
  answersAndWhy: '정답과 풀이',
};

export const worksheet = { en, ko };
