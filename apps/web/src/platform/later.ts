/** Long enough for a screen to have been drawn, and too short for anybody to have read it. */
const SETTLE_MS = 150;

/** Runs work once the frame that is being made has been drawn. Gives a way to call it off. */
export function afterPaint(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => (timer = setTimeout(work)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** Does what a later tap would otherwise wait for. Gives a way to call it off. */
export function whileThinking(work: () => void): () => void {
  const timer = setTimeout(work, SETTLE_MS);
  return () => clearTimeout(timer);
}
