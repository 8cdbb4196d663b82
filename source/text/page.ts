// The words of the browser's page, around the terminal in which the app runs.

const en = {
  tagline: 'Number baseball and bridge crossing',
  joining: (code: string) => `Room ${code}`,
  whichName: 'What is your name?',
  aboutName: 'Others will see it. This browser will remember you, with no account.',
  play: 'Play',
  noCookies: 'This browser did not keep the cookie that remembers you. Allow cookies for this page.',
  unreachable: 'The host cannot be reached. Check the network, and try again.',
  notYou: 'Not you?',
  forget: (name: string) => `Forget ${name} on this browser? Their games and seats cannot be opened again.`,
  confirmForget: 'Forget',
  cancel: 'Cancel',
  results: 'Results CSV',
  connecting: 'Connecting…',
  reconnecting: 'Reconnecting… Keys are not sent meanwhile.',
  full: 'The host is full. Waiting for a place…',
  ended: 'The game is closed.',
  retry: 'Try again',
  menu: 'Open the menu',
  keypad: 'Keypad',
  letters: 'Type letters',
  typeHere: 'Type here',
  send: 'OK',
  arrows: { Up: 'Up', Down: 'Down', Left: 'Left', Right: 'Right' },
};

const ko: typeof en = {
  tagline: '숫자 야구와 다리 건너기',
  joining: (code) => `${code} 방`,
  whichName: '이름이 무엇인가요?',
  aboutName: '다른 사람에게 보이는 이름입니다. 계정 없이 이 브라우저가 기억합니다.',
  play: '시작',
  noCookies: '쿠키가 저장되지 않아 이름을 기억할 수 없습니다. 이 페이지의 쿠키를 허용해 주세요.',
  unreachable: '서버에 연결할 수 없습니다. 네트워크를 확인하고 다시 시도해 주세요.',
  notYou: '내가 아닌가요?',
  forget: (name) => `이 브라우저에서 ${name} 님을 지울까요? 지우면 그 기록과 자리로 돌아갈 수 없습니다.`,
  confirmForget: '지우기',
  cancel: '취소',
  results: '결과 CSV',
  connecting: '연결하는 중…',
  reconnecting: '다시 연결하는 중… 지금 누른 키는 전달되지 않습니다.',
  full: '서버가 가득 찼습니다. 자리가 나기를 기다리는 중…',
  ended: '게임을 종료했습니다.',
  retry: '다시 시도',
  menu: '메뉴 열기',
  keypad: '키패드',
  letters: '글자 입력',
  typeHere: '여기에 입력',
  send: '확인',
  arrows: { Up: '위', Down: '아래', Left: '왼쪽', Right: '오른쪽' },
};

export const pageMessages = { en, ko };

export type PageMessages = typeof en;
