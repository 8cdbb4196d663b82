// These messages are about talking a player's game over.

const en = {
  key: 'Talk over',
  help: "open the analysis of a player's game",
  round: (round: number) => `Round ${round}`,
};

const ko: typeof en = {
  key: '풀이 보기',
  help: '참가자의 게임 분석 열기',
  round: (round) => `${round}라운드`,
};

export const roomReview = { en, ko };
