// The options of a new room.
const en = {
  open: 'Open the room',
  game: 'Game',
  digits: 'Digits',
  length: 'Steps',
  rounds: 'Rounds',
  seconds: 'Time',
  secrets: 'Secrets',
  watch: 'You',
  isPrivate: 'Private',
  drawn: 'drawn',
  set: 'your own',
  plays: 'play too',
  watches: 'only watch',
  about: {
    open: 'You get a code for the others.',
    seconds: 'For each round.',
    secrets: 'If you set them, you only watch.',
    isPrivate: 'Unlisted: only its code lets one in.',
  },
  asks: {
    length: 'How many steps? (3 to 20)',
    rounds: 'How many rounds? (1 to 10)',
    seconds: 'How many seconds? (10 to 1800)',
    secrets: 'Which secrets? One for each round.',
  },
  keep: 'Enter alone keeps it as it is.',
  arrows: 'The arrows change it too.',
  secretsLike: 'As 713,245 or UDDU,DUUD. With none, they are drawn.',
};

const ko: typeof en = {
  open: '방 열기',
  game: '게임',
  digits: '자릿수',
  length: '다리 길이',
  rounds: '라운드',
  seconds: '제한 시간',
  secrets: '정답',
  watch: '진행자',
  isPrivate: '비공개',
  drawn: '무작위',
  set: '직접 정함',
  plays: '함께 참가',
  watches: '관전만',
  about: {
    open: '다른 사람에게 줄 코드가 나옵니다.',
    seconds: '라운드마다 주어지는 시간입니다.',
    secrets: '직접 정하면 관전만 합니다.',
    isPrivate: '목록에 없고 코드로만 들어옵니다.',
  },
  asks: {
    length: '다리 길이를 입력하세요. (3~20)',
    rounds: '몇 라운드로 할까요? (1~10)',
    seconds: '몇 초로 할까요? (10~1800)',
    secrets: '라운드마다 쓸 정답을 입력하세요.',
  },
  keep: '그냥 Enter를 누르면 그대로 둡니다.',
  arrows: '방향키로도 바꿀 수 있습니다.',
  secretsLike: '예: 713,245 또는 UDDU,DUUD. 비워 두면 무작위입니다.',
};

export const roomForm = { en, ko };
