// Stands in for what Ink loads but has no use for here: throttling, patching the console,
// watching signals, measuring the window and drawing a stack trace.
export default function unused(): () => void {
  return () => {};
}

export { unused as throttle };
