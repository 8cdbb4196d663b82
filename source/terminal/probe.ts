// What only the terminal can tell. Questions go out with a frame, which does not wait for the answers.

/** How long after a question its answer is still waited for, on leaving. Some terminals never answer. */
const answerMs = 300;

type Script = 'symbols' | 'hangul';

/** Texts, with the columns that each should take. A terminal that does not read UTF-8 gives one to each byte. */
const samples: Readonly<Record<Script, readonly (readonly [string, number])[]>> = {
  // Two of the bytes of `●` are control codes, so it can come out right by chance.
  symbols: [
    ['●', 1],
    ['·', 1],
  ],
  hangul: [['갱갱', 4]],
};

export const isAnswer = (sequence: string): boolean => /^\x1b\[(\d+;\d+R|\?1007;\d\$y)$/.test(sequence);

export type Probe = {
  /** The first time only: asks whether mode 1007, which turns the mouse wheel into arrows, is on. */
  askWheel(): string;
  /** The first time only: writes samples in the corner, for the caller to erase, and asks how wide they are. */
  ask(script: Script): string;
  /** Takes in an answer. Says whether it shows that something was drawn wrong. */
  learn(answer: string): boolean;
  /** True until an answer shows otherwise. */
  draws(script: Script): boolean;
  hadWheelArrows(): boolean;
  /** An answer that came after the app had ended would be typed into the player's shell. */
  answered(): Promise<void>;
};

export function createProbe(): Probe {
  const isDrawn: Partial<Record<Script, boolean>> = {};
  const open: { script: Script; columns: number }[] = [];
  let hadWheelArrows: boolean | undefined;
  let askedAt = 0;
  let stopWaiting: (() => void) | undefined;

  return {
    askWheel() {
      if (hadWheelArrows !== undefined) return '';
      hadWheelArrows = false;
      return '\x1b[?1007$p';
    },
    ask(script) {
      if (script in isDrawn) return '';
      isDrawn[script] = true;
      askedAt = performance.now();
      open.push(...samples[script].map(([, columns]) => ({ script, columns })));
      return samples[script].map(([text]) => `\x1b[H${text}\x1b[6n`).join('');
    },
    learn(answer) {
      hadWheelArrows ||= answer.endsWith(';1$y');
      const cursorColumn = /;(\d+)R/.exec(answer)?.[1];
      const question = cursorColumn ? open.shift() : undefined;
      if (open.length === 0) stopWaiting?.();
      if (!question || Number(cursorColumn) - 1 <= question.columns) return false;
      isDrawn[question.script] = false;
      return true;
    },
    draws: (script) => isDrawn[script] ?? true,
    hadWheelArrows: () => hadWheelArrows === true,
    answered: () =>
      new Promise((resolve) => {
        const left = askedAt + answerMs - performance.now();
        if (open.length === 0 || left <= 0) return resolve();
        const timer = setTimeout(resolve, left);
        stopWaiting = () => {
          clearTimeout(timer);
          resolve();
        };
      }),
  };
}
