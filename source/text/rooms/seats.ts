// These messages are about seats and names.
const en = {
  question: (name: string) => `${name} is away. Is that your seat?`,
  whichOne: 'Is one of these seats yours?',
  mine: 'Yes, ask for it back',
  notMine: "No, I'm someone else",
  waiting: (name: string) =>
    `The organiser has been asked to hand back the seat of ${name}. Please tell them that it is you.`,
  howToAsk: (names: string, key: string) =>
    `Away from this room: ${names}. If that is you, type ${key} to ask the organiser for the seat, or join with your return code.`,
  ask: 'Ask for your seat',
  request: (name: string, others: number) =>
    `${name} asks for their seat back${others > 0 ? ` (+${others})` : ''}.`,
  backToAnswer: 'Esc to answer.',
  handBack: 'Hand back',
  refuse: 'Refuse',
  seatedAs: (name: string) => `You are in, ${name}!`,
  rename: 'Rename',
  renameSelf: 'change your name',
  renameAnyone: "change a player's name",
  newName: (name: string) => `What is the new name for ${name}?`,
  aboutName: 'The standings and the results use it.',
};

const ko: typeof en = {
  question: (name) => `${name}(자리 비움), 내 자리인가요?`,
  whichOne: '이 가운데 내 자리가 있나요?',
  mine: '예, 돌려받을게요',
  notMine: '아니요, 다른 사람입니다',
  waiting: (name) => `진행자에게 ${name} 님의 자리를 돌려 달라고 요청했습니다. 본인이라고 알려 주세요.`,
  howToAsk: (names, key) =>
    `자리를 비운 손님: ${names}. 본인이면 ${key}를 입력해 진행자에게 자리를 요청하거나, 복귀 코드로 들어오세요.`,
  ask: '내 자리 요청',
  request: (name, others) => `${name} 님이 자리를 요청합니다${others > 0 ? ` (외 ${others}명)` : ''}.`,
  backToAnswer: 'Esc로 돌아가 답하세요.',
  handBack: '돌려주기',
  refuse: '거절',
  seatedAs: (name) => `${name} 님, 입장했습니다!`,
  rename: '이름 변경',
  renameSelf: '내 이름 바꾸기',
  renameAnyone: '참가자의 이름 바꾸기',
  newName: (name) => `${name} 님의 새 이름을 입력하세요.`,
  aboutName: '순위와 결과에 이 이름이 나옵니다.',
};

export const roomSeats = { en, ko };
