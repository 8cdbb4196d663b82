// Stands in for what Ink loads but has no use for here: throttling, patching the console,
// watching signals, hiding the cursor, measuring the window and drawing a stack trace.
export default function unused(): () => void {
  return () => {};
}

unused.show = unused.hide = unused();

export { unused as throttle };
