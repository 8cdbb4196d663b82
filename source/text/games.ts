import { counted } from './format.js';

const en = {
  names: { baseball: 'Number baseball', bridge: 'Bridge crossing' },
  shortNames: { baseball: 'Baseball', bridge: 'Bridge' },
  sizes: { baseball: (size: number) => `${size} digits`, bridge: (size: number) => `${size} steps` },
  modes: { practice: 'practice', daily: 'daily', challenge: 'challenge', versus: 'versus' },
  levels: { rookie: 'Rookie', pro: 'Pro', ace: 'Ace' },
  against: (level: string) => `vs ${level}`,
  assisted: 'assisted',
  outcomes: { won: 'Won', lost: 'Lost', drawn: 'Draw', quit: 'Gave up' },
  attempts: (count: number) => counted(count, 'attempt'),
  par: (par: string) => `par ${par}`,
  again: 'Play again',
  analysis: 'Analysis',
  share: 'Share',
  back: 'Back',
  copied: 'Copied, if your terminal allows it. It is printed again when you quit.',
  streak: (days: number) => `Streak: ${counted(days, 'day')}`,
  tomorrow: 'A new puzzle comes at midnight.',
  leaderboard: 'Leaderboard',
  standing: (attempts: number, spent: number) => `${counted(attempts, 'attempt')}, ${counted(spent, 'pt')}`,
  you: 'you',
};

const ko: typeof en = {
  names: { baseball: '숫자 야구', bridge: '다리 건너기' },
  shortNames: { baseball: '숫자 야구', bridge: '다리' },
  sizes: { baseball: (size) => `${size}자리`, bridge: (size) => `${size}칸` },
  modes: { practice: '연습', daily: '오늘의 문제', challenge: '도전', versus: '대결' },
  levels: { rookie: '루키', pro: '프로', ace: '에이스' },
  against: (level) => `${level}와 대결`,
  assisted: '도움',
  outcomes: { won: '성공', lost: '실패', drawn: '무승부', quit: '포기' },
  attempts: (count) => `${count}회 시도`,
  par: (par) => `기준 ${par}회`,
  again: '한 판 더',
  analysis: '분석',
  share: '공유',
  back: '뒤로',
  copied: '터미널이 지원하면 클립보드에 복사됩니다. 종료할 때 다시 출력됩니다.',
  streak: (days) => `${days}일 연속 성공`,
  tomorrow: '자정에 새 문제가 나옵니다.',
  leaderboard: '순위표',
  standing: (attempts, spent) => `${attempts}회, 찬스 ${spent}점`,
  you: '나',
};

export const games = { en, ko };
