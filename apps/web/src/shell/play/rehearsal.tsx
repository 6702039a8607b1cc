import type { Frame, Match } from '@parlour/core';
import { startTransition, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { whileThinking } from '../../platform/later.ts';
import styles from './play.module.css';

interface Props {
  readonly match: Match;
  readonly draw: (frame: Frame) => ReactNode;
}

/**
 * A game's first and last moves run new code, and need fonts at new sizes, which takes longer than
 * all the rest of a tap. So each is laid out while the player thinks, and is gone before any paint.
 */
export function Rehearsal({ match, draw }: Props): ReactNode {
  const [frame, setFrame] = useState<Frame>();
  const left = useRef<Frame[]>(undefined);
  const stage = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (frame) return;
    return whileThinking(() => {
      const next = (left.current ??= match.foresee?.() ?? []).shift();
      startTransition(() => setFrame(next));
    });
  }, [frame, match]);

  useLayoutEffect(() => {
    if (stage.current?.getBoundingClientRect()) setFrame(undefined);
  }, [frame]);

  return (
    frame && (
      <div ref={stage} className={`${styles.main} ${styles.rehearsal}`} inert>
        {draw(frame)}
      </div>
    )
  );
}
