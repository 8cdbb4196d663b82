/**
 * Remembers the results for recent keys, at most twice `size` of them, so that a long-lived host
 * does not grow. The older half is forgotten at once, which spares a hit any bookkeeping.
 */
export function createMemo<T>(size: number): (key: string, compute: (key: string) => T) => T {
  let recent = new Map<string, T>();
  let older = new Map<string, T>();
  return (key, compute) => {
    const known = recent.get(key);
    if (known !== undefined) return known;
    const value = older.get(key) ?? compute(key);
    if (recent.size >= size) [older, recent] = [recent, new Map()];
    recent.set(key, value);
    return value;
  };
}
