// The probe asks the terminal what it can draw. Questions go out with a frame, which does not wait for the answers.

/** On leaving, an answer is awaited until this long after its question. Some terminals never answer. */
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
  /** Returns, on the first call only, the query for mode 1007, in which the mouse wheel sends arrow keys. */
  askWheel(): string;
  /** Returns, on the first call only, samples to write in the corner and questions about their widths. */
  ask(script: Script): string;
  /** Records an answer, and returns whether it shows that something was drawn wrong. */
  learn(answer: string): boolean;
  /** Whether the terminal draws this script. It is assumed to until an answer shows otherwise. */
  draws(script: Script): boolean;
  hadWheelArrows(): boolean;
  /** Waits for open answers, which would otherwise be typed into the player's shell once the app has ended. */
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
