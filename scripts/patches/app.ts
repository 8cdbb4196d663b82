// Stands in for Ink's App, which wraps every tree in six contexts, and cuts its input into keys.
// source/terminal/ has done the cutting and owns the terminal, so this only passes each key on.
import { EventEmitter } from 'node:events';
import type { Readable } from 'node:stream';
import { createElement, type ReactElement, type ReactNode, useLayoutEffect, useState } from 'react';
import StdinContext from '../../node_modules/ink/build/components/StdinContext.js';

export default function App({ stdin, children }: { stdin: Readable; children: ReactNode }): ReactElement {
  const [input] = useState(() => ({ internal_eventEmitter: new EventEmitter().setMaxListeners(0) }));
  useLayoutEffect(() => {
    const pass = (): unknown => input.internal_eventEmitter.emit('input', stdin.read());
    stdin.on('readable', pass);
    return () => void stdin.off('readable', pass);
  }, [stdin, input]);
  return createElement(StdinContext, { value: input as never }, children);
}
