import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { drawLoadFailure, type FailureTexts } from './load-failure.tsx';
import { visit } from './visit.tsx';

interface Props {
  /** The page as it was pre-rendered, which stays until the flow has a screen. */
  readonly children: ReactNode;
  /** What to say and offer when a file will not load, since that file may hold the messages. */
  readonly failure: FailureTexts;
  /** False while Next's router is still writing to the history. */
  readonly mayStart: boolean;
}

/** React runs effects twice in development, and a page has one visit. */
let visiting: Promise<void> | undefined;

export function Parlour({ children, failure, mayStart }: Props): ReactNode {
  const [shown, setShown] = useState(children);
  useEffect(() => {
    // The first screen is the most work, and as a transition it is rendered in slices.
    let isFirst = true;
    function show(screen: ReactNode): void {
      if (isFirst) startTransition(() => setShown(screen));
      else setShown(screen);
      isFirst = false;
    }
    function fail(error: unknown, back?: () => void): void {
      console.error(error);
      setShown(drawLoadFailure(failure, back));
    }
    if (mayStart) visiting ??= visit(show, fail).catch(fail);
  }, [failure, mayStart]);
  return shown;
}
