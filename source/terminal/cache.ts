import QuickLRU from 'quick-lru';

/** Gives the value stored for a key, and computes and stores it if there is none. */
export type Cache<T> = (key: string, compute: (key: string) => T) => T;

/** A cache of between `maxSize` and twice as many recent keys, so that a long-running host does not grow. */
export function createCache<T>(maxSize: number): Cache<T> {
  const values = new QuickLRU<string, T>({ maxSize });
  return (key, compute) => {
    let value = values.get(key);
    if (value === undefined) {
      value = compute(key);
      values.set(key, value);
    }
    return value;
  };
}
