import { counted, grouped } from '../format.js';

const en = {
  games: 'Games',
  statistics: 'Statistics',
  line: (number: number, attempts: number) => `Game ${number} : attempts - ${attempts}`,
  empty: 'No games played yet',
  unfinished: 'Unfinished',
  playing: 'Playing',
  columns: { game: 'Game', kind: 'Kind', result: 'Result', attempts: 'Tries', date: 'Date' },
  noStatistics: 'Nothing to count yet. Practice games are left out.',
  record: (played: number, won: number) => `Played ${grouped(played)} · won ${grouped(won)}`,
  scores: (best: number, average: string, par: string) => `Best ${best} · average ${average} · par ${par}`,
  wins: (attempts: string, games: number) => `attempts ${attempts}: ${counted(games, 'win')}`,
  histogram: 'Wins by attempts',
  recent: 'Recent',
  trends: { better: 'improving', steady: 'steady', worse: 'slipping' },
};

const ko: typeof en = {
  games: '기록',
  statistics: '통계',
  line: (number, attempts) => `${number}번째 게임 : 시도횟수 - ${attempts}`,
  empty: '진행된 게임 기록이 없습니다',
  unfinished: '진행 중',
  playing: '진행 중',
  columns: { game: '게임', kind: '종류', result: '결과', attempts: '시도', date: '날짜' },
  noStatistics: '아직 통계가 없습니다. 연습 게임은 세지 않습니다.',
  record: (played, won) => `${grouped(played)}판 · ${grouped(won)}승`,
  scores: (best, average, par) => `최고 ${best}회 · 평균 ${average} · 최적 평균 ${par}`,
  wins: (attempts, games) => `${attempts}회: ${grouped(games)}승`,
  histogram: '시도 횟수별 승리',
  recent: '최근',
  trends: { better: '좋아지는 중', steady: '꾸준함', worse: '주춤하는 중' },
};

export const history = { en, ko };
