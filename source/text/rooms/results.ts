// What `results` prints for a person to read.

const en = {
  kinds: { duel: 'Duel', race: 'Race' },
  statuses: { waiting: 'waiting', playing: 'playing', finished: 'finished' },
  secrets: (secrets: string) => `Secrets: ${secrets}`,
  nobody: 'No players.',
  columns: ['Place', 'Name', 'Solved', 'Attempts', 'Seconds'],
};

const ko: typeof en = {
  kinds: { duel: '맞대결', race: '레이스' },
  statuses: { waiting: '대기 중', playing: '진행 중', finished: '종료' },
  secrets: (secrets) => `정답: ${secrets}`,
  nobody: '참가자가 없습니다.',
  columns: ['순위', '이름', '성공', '시도', '시간(초)'],
};

export const resultMessages = { en, ko };
