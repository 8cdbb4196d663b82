import { counted, grouped } from './format.js';

const en = {
  tagline: 'Two small puzzles for a short break',
  title: 'Menu',
  continue: 'Continue',
  digits: 'Choose digits',
  daily: 'Daily puzzle',
  dailyNew: 'new',
  dailyBegun: 'started',
  dailyDone: 'done',
  versus: 'Versus computer',
  history: 'History',
  settings: 'Settings',
  quit: 'Quit',
  about: {
    baseball: 'Find the secret digits from strikes and balls.',
    digits: 'Start a game with 3, 4 or 5 digits.',
    bridge: 'One pane holds at each step. Remember which.',
    daily: 'One 4-digit game a day, the same for everyone. ★ is your streak.',
    versus: "Find the computer's number before it finds yours.",
    history: 'Past games, their analysis and your statistics.',
  },
  continueNumber: 'continue unfinished game N',
  analyseLast: 'analyse the last game',
  analyseNumber: 'analyse game N',

  howMany: 'How many digits?',
  secrets: (count: number, points: number) => `${grouped(count)} secrets, ${counted(points, 'chance point')}`,

  whichLevel: 'Who do you want to play?',
  aboutLevel: { rookie: 'forgets old clues', pro: 'uses every clue', ace: 'plans every guess' },
  yourSecret: (size: number) => `Pick ${size} different digits for the computer to find.`,
  orDrawn: 'Or just press Enter to have them drawn.',

  language: 'Language',
  ascii: 'ASCII drawing',
  count: 'Answer count',
  footprints: 'Footprints',
  autoNotes: 'Automatic notes',
  on: 'on',
  off: 'off',
  aboutSetting: {
    ascii: 'For terminals where boxes and lamps look broken.',
    autoNotes: 'Marks what one clue says outright, such as an out. It is no assist.',
    count: 'Counts the possible answers and fills in your notes. Games count as assisted.',
    footprints: 'Shows the panes you know, and w walks them. Games count as assisted.',
  },
};

const ko: typeof en = {
  tagline: '잠깐 쉬어 가는 두 가지 퍼즐',
  title: '메뉴',
  continue: '이어하기',
  digits: '자릿수 선택',
  daily: '오늘의 문제',
  dailyNew: '새 문제',
  dailyBegun: '진행 중',
  dailyDone: '완료',
  versus: '컴퓨터와 대결',
  history: '게임 기록',
  settings: '설정',
  quit: '종료',
  about: {
    baseball: '스트라이크와 볼을 단서로 숨은 숫자를 맞히세요.',
    digits: '3, 4, 5자리 중에서 골라 시작합니다.',
    bridge: '칸마다 한쪽 발판만 버팁니다. 잘 기억하세요.',
    daily: '하루 한 번, 모두가 같은 4자리 문제를 풉니다. ★은 연속 성공 일수.',
    versus: '컴퓨터보다 먼저 상대의 숫자를 맞히세요.',
    history: '지난 게임과 분석, 통계를 봅니다.',
  },
  continueNumber: '진행 중인 N번째 게임 이어하기',
  analyseLast: '마지막 게임 분석',
  analyseNumber: 'N번째 게임 분석',

  howMany: '몇 자리로 할까요?',
  secrets: (count, points) => `${grouped(count)}가지, 찬스 ${points}점`,

  whichLevel: '누구와 겨룰까요?',
  aboutLevel: { rookie: '지난 단서를 잊음', pro: '모든 단서를 활용', ace: '모든 수를 미리 계산' },
  yourSecret: (size) => `컴퓨터가 맞힐 서로 다른 숫자 ${size}개를 정하세요.`,
  orDrawn: '그냥 Enter를 누르면 무작위로 정합니다.',

  language: '언어',
  ascii: 'ASCII로 그리기',
  count: '남은 후보 수',
  footprints: '발자국',
  autoNotes: '자동 메모',
  on: '켜짐',
  off: '꺼짐',
  aboutSetting: {
    ascii: '선이나 기호가 깨져 보이는 터미널에서 켜세요.',
    autoNotes: '아웃처럼 단서 하나로 바로 아는 것만 표시합니다. 도움으로 치지 않습니다.',
    count: '남은 후보를 세고 메모를 채워 줍니다. 도움 받은 게임으로 기록됩니다.',
    footprints: '아는 발판을 표시하고 w로 걸어갑니다. 도움 받은 게임으로 기록됩니다.',
  },
};

export const menu = { en, ko };
