import { useEffect, useState } from 'react';
import { useCanAnimate } from '../../terminal/hooks.js';
import { useSession } from '../context.js';

/** A motion is this many frames, and is over within half a second. */
export const motionFrames = 5;
const frameMs = 90;

/**
 * Counts frames from 0 whenever `cause` becomes something new, and rests at `motionFrames`. Keys go on
 * working meanwhile. Every frame must show the result, because a busy host may skip the frames after it.
 */
export function useMotion(cause: string | number | false): number {
  const { view } = useSession();
  const canAnimate = useCanAnimate();
  const [shown, setShown] = useState<{ cause: typeof cause; frame: number }>();
  const first = cause !== false && view.settings.motion && canAnimate() ? 0 : motionFrames;
  const frame = shown?.cause === cause ? shown.frame : first;
  if (shown?.cause !== cause) setShown({ cause, frame });

  useEffect(() => {
    if (frame === motionFrames) return;
    const next = (): void => setShown({ cause, frame: canAnimate() ? frame + 1 : motionFrames });
    const timer = setTimeout(next, frameMs);
    return () => clearTimeout(timer);
  }, [cause, frame, canAnimate]);
  return frame;
}
