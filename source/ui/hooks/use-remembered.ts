import { useState } from 'react';
import { useSession } from '../context.js';

/** State that outlasts its component, so that a look at another screen does not lose a draft or a cursor. */
export function useRemembered<Value>(id: string, initial: Value): [Value, (value: Value) => void] {
  const { memory } = useSession();
  const [value, setValue] = useState((memory.get(id) as Value | undefined) ?? initial);
  function remember(next: Value): void {
    memory.set(id, next);
    setValue(next);
  }
  return [value, remember];
}
