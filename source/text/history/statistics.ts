// The statistics that span games and sizes.
import { counted, grouped } from '../format.js';

const en = {
  daily: {
    title: 'Daily puzzle',
    empty: 'Solve one a day, and this calendar fills up.',
    streaks: (current: number, best: number) => `Streak ${grouped(current)} · best ${grouped(best)}`,
    solved: (days: number) => `${counted(days, 'day')} solved`,
    results: { won: 'solved', late: 'solved late', missed: 'gave up' },
    weekdays: ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'],
    months: ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'],
  },
  skill: {
    title: 'Skill',
    empty: 'Each game that you analyse adds its skill figure here.',
    games: (count: number) => `${grouped(count)} analysed`,
    figures: (latest: number, average: number) => `Latest ${latest} · average ${average}`,
  },
  rivals: {
    title: 'Opponents',
    empty: 'Your record against the computer, and against each person in duels.',
    columns: 'won-drawn-lost',
    computer: (level: string) => `${level} (computer)`,
    record: (won: number, drawn: number, lost: number) =>
      `won ${grouped(won)}, drawn ${grouped(drawn)}, lost ${grouped(lost)}`,
  },
  puzzles: {
    title: 'Puzzles',
    empty: 'Three clean solves in a row take you up a level.',
    level: (level: string) => `Level: ${level}`,
    columns: ['Played', 'Solved', 'Clean'],
    record: (played: number, solved: number, clean: number) =>
      `played ${grouped(played)}, solved ${grouped(solved)}, clean ${grouped(clean)}`,
    toRise: (clean: number, needed: number) => `${clean} of ${needed} clean solves to move up`,
  },
};

const ko: typeof en = {
  daily: {
    title: '오늘의 문제',
    empty: '하루 한 문제씩 풀면 이 달력이 채워집니다.',
    streaks: (current, best) => `연속 ${grouped(current)}일 · 최고 ${grouped(best)}일`,
    solved: (days) => `${grouped(days)}일 성공`,
    results: { won: '성공', late: '나중에 성공', missed: '포기' },
    weekdays: ['월', '화', '수', '목', '금', '토', '일'],
    months: Array.from({ length: 12 }, (_, index) => `${index + 1}월`),
  },
  skill: {
    title: '실력',
    empty: '게임을 분석할 때마다 실력 점수가 여기에 쌓입니다.',
    games: (count) => `${grouped(count)}판 분석`,
    figures: (latest, average) => `최근 ${latest} · 평균 ${average}`,
  },
  rivals: {
    title: '상대 전적',
    empty: '컴퓨터와의 대결, 사람과의 맞대결 전적이 여기에 나옵니다.',
    columns: '승-무-패',
    computer: (level) => `${level} (컴퓨터)`,
    record: (won, drawn, lost) => `${grouped(won)}승 ${grouped(drawn)}무 ${grouped(lost)}패`,
  },
  puzzles: {
    title: '퍼즐',
    empty: '세 문제를 연달아 한 번에 맞히면 난이도가 오릅니다.',
    level: (level) => `난이도: ${level}`,
    columns: ['도전', '성공', '한 번에'],
    record: (played, solved, clean) =>
      `도전 ${grouped(played)}, 성공 ${grouped(solved)}, 한 번에 ${grouped(clean)}`,
    toRise: (clean, needed) => `다음 난이도까지 ${clean}/${needed}`,
  },
};

export const statistics = { en, ko };
