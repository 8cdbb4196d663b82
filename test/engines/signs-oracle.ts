// Checks a bridge's signs by trying every way to go on. It shares no code with the program.
type Sign = { readonly from: number; readonly to: number; readonly upper: number };

const upperIn = (panes: string, { from, to }: Sign): number =>
  panes.slice(from - 1, to).split('U').length - 1;

/** Returns the panes, `U`, `D` or `UD`, that can come next on a bridge that begins with `crossed` and has these signs. */
export function panesThatFit(crossed: string, signs: readonly Sign[]): string {
  const end = Math.max(...signs.map(({ to }) => to));
  const isUnderSign = (step: number): boolean => signs.some(({ from, to }) => from <= step && step <= to);
  function canFinish(panes: string): boolean {
    if (panes.length >= end) return signs.every((sign) => upperIn(panes, sign) === sign.upper);
    return canFinish(`${panes}D`) || (isUnderSign(panes.length + 1) && canFinish(`${panes}U`));
  }
  return ['U', 'D'].filter((pane) => canFinish(crossed + pane)).join('');
}

/** Returns whatever is wrong with the signs. */
export function faultsOf(bridge: string, signs: readonly Sign[]): string[] {
  const pairs = signs.flatMap((one, index) => signs.slice(index).map((other) => [one, other]));
  const proofs = [...bridge].map((pane, crossed) =>
    pairs.filter((pair) => panesThatFit(bridge.slice(0, crossed), pair) === pane),
  );
  const isNeeded = (sign: Sign): boolean => proofs.some((step) => step.every((pair) => pair.includes(sign)));
  const ofSigns = signs.flatMap((sign) => {
    const { from, to, upper } = sign;
    return [
      (from < 1 || to > bridge.length || to - from < 1 || to - from > 4) && `${from}-${to} is no stretch`,
      upperIn(bridge, sign) !== upper && `${from}-${to} is false`,
      !isNeeded(sign) && `${from}-${to} is spare`,
    ];
  });
  const ofSteps = proofs.flatMap(({ length }, index) => [
    length === 0 && `step ${index + 1} does not follow`,
    signs.filter(({ from, to }) => from <= index + 1 && index < to).length > 3 &&
      `step ${index + 1} is crowded`,
  ]);
  return [...ofSigns, ...ofSteps].filter((fault) => fault !== false);
}
