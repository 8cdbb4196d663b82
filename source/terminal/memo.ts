/**
 * Remembers the results for recent keys, which together weigh at most about twice `size`, so that a
 * long-lived host does not grow. The older half is forgotten at once, which spares a hit any bookkeeping.
 */
export function createMemo<T>(
  size: number,
  weigh = (_key: string): number => 1,
): (key: string, compute: (key: string) => T) => T {
  let recent = new Map<string, T>();
  let older = new Map<string, T>();
  let weight = 0;
  return (key, compute) => {
    const known = recent.get(key);
    if (known !== undefined) return known;
    const value = older.get(key) ?? compute(key);
    if (weight >= size) [older, recent, weight] = [recent, new Map(), 0];
    recent.set(key, value);
    weight += weigh(key);
    return value;
  };
}
