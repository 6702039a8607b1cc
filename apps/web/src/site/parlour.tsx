'use client';

import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { visit } from './visit.tsx';

interface Props {
  /** The page as it was pre-rendered, which stays until the flow has a screen. */
  readonly children: ReactNode;
  /** What to say and offer when a file will not load, since that file may hold the messages. */
  readonly failed: string;
  readonly reload: string;
}

/** React runs effects twice in development, and a page has one visit. */
let visiting: Promise<void> | undefined;

export function Parlour({ children, failed, reload }: Props): ReactNode {
  const [shown, setShown] = useState(children);
  useEffect(() => {
    // The first screen is the most work, and as a transition it is rendered in slices.
    let isFirst = true;
    function show(screen: ReactNode): void {
      if (isFirst) startTransition(() => setShown(screen));
      else setShown(screen);
      isFirst = false;
    }
    function fail(error: unknown): void {
      console.error(error);
      setShown(
        <main className="backdrop centred" lang="en">
          <title>{failed}</title>
          <div role="alert">
            <h1>{failed}</h1>
          </div>
          <button className="button primary" autoFocus onClick={() => location.reload()}>
            {reload}
          </button>
        </main>,
      );
    }
    visiting ??= visit(show, fail).catch(fail);
  }, [failed, reload]);
  return shown;
}
