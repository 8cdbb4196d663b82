// Stands in for what Ink loads but has no use for here: throttling, patching the console,
// watching signals, hiding the cursor and measuring the window.
export default function unused(): () => void {
  return () => {};
}

unused.show = unused.hide = unused();

export { unused as throttle };
