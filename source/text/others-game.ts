// An analysis speaks to the player. These words take the place of those that do, when the game is someone else's.
import { analysis } from './analysis.js';
import { signs } from './signs.js';

const en = {
  analysis: {
    ...analysis.en,
    yours: 'Played',
    retry: {
      ...analysis.en.retry,
      task: (guess: string) => `Here ${guess} was played. Find a better guess.`,
    },
    verdicts: {
      ...analysis.en.verdicts,
      unlucky: 'The reasoning was good, but the luck was bad.',
      sound: 'The reasoning was good, with a little room to improve.',
      careless: 'Check each guess against the earlier clues to finish sooner.',
    },
    noFalls: 'There were no falls.',
    sharedBridge: 'The bridge was shared, so luck is not rated: others may have shown the way.',
    noSlips: 'No slips, as far as it went.',
    slipped: 'A slip is a fall at a step that had already been seen.',
  },
  signs: { ...signs.en, flawless: 'Every sign was read right.' },
};

const ko: typeof en = { analysis: { ...analysis.ko, yours: '둔 수' }, signs: signs.ko };

export const aboutOthersGame = { en, ko };
