// These messages say how to get into a room.
const en = {
  localOnly: 'Only this machine can connect.',
};

const ko: typeof en = {
  localOnly: '이 컴퓨터에서만 접속할 수 있습니다.',
};

export const roomEntrance = { en, ko };
