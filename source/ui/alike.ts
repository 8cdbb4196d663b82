// The view is made anew at each change. These let React skip whatever would be drawn the same.
import { type FunctionComponent, memo, type NamedExoticComponent, useRef } from 'react';

type Fields = Readonly<Record<string, unknown>>;

const isPlain = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Arrays and plain objects are compared by what they hold, and all else by identity. */
export function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return areAlike(a, b);
  if (!isPlain(a) || !isPlain(b)) return false;
  for (const name in a) if (!isAlike(a[name], b[name])) return false;
  for (const name in b) if (!(name in a)) return false;
  return true;
}

const areAlike = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => isAlike(item, b[index]));

/** `memo`, for a component whose props are data and not elements. */
export const memoAlike = <Props extends object>(
  component: FunctionComponent<Props>,
): NamedExoticComponent<Props> => memo(component, isAlike);

/** The same object as at the last render, for as long as the new one is like it. */
export function useAlike<Value>(value: Value): Value {
  const last = useRef(value);
  if (!isAlike(last.current, value)) last.current = value;
  return last.current;
}
