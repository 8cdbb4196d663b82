// The labels of keys in the footer.
const en = {
  move: 'move',
  choose: 'choose',
  change: 'change',
  scroll: 'scroll',
  open: 'open',
  start: 'start',
  guess: 'guess',
  mark: 'mark',
  ruleOut: 'rule out',
  up: 'up',
  down: 'down',
  walk: 'walk',
  games: 'games',
  statistics: 'statistics',
  menu: 'menu',
  back: 'back',
  help: 'help',
};

const ko: typeof en = {
  move: '이동',
  choose: '선택',
  change: '변경',
  scroll: '스크롤',
  open: '열기',
  start: '시작',
  guess: '입력',
  mark: '표시',
  ruleOut: '숫자 제외',
  up: '위',
  down: '아래',
  walk: '걷기',
  games: '기록',
  statistics: '통계',
  menu: '메뉴',
  back: '뒤로',
  help: '도움말',
};

export const keyLabels = { en, ko };
