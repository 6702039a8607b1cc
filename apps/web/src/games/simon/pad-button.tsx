import type { Pad, Toy } from '@parlour/core/simon';
import { useRef, type ReactNode } from 'react';
import { CREAM, INK, LOOKS, PadFace } from './parts.tsx';
import styles from './toy.module.css';

const TICK = 'm-5 0 3.5 4L5-4';
const CROSS = 'm-4-4 8 8m0-8-8 8';

/** A click this soon after a touch is that touch's own, and has been counted. */
const SAME_TOUCH = 500;

interface Props {
  readonly pad: Pad;
  readonly toy: Toy;
  readonly label: string;
  readonly keyName: string;
  readonly onPress: () => void;
}

export function PadButton({ pad, toy, label, keyName, onPress }: Props): ReactNode {
  const touched = useRef(-Infinity);
  const { x, y, colours } = LOOKS[pad];
  const lit = toy.lit === pad;
  const mark = toy.right === pad ? 'right' : toy.wrong === pad ? 'wrong' : undefined;

  return (
    <button
      type="button"
      className={styles.pad}
      aria-label={label}
      aria-keyshortcuts={keyName}
      aria-disabled={toy.turn === 'out' || toy.turn === 'won'}
      data-pad={pad}
      data-lit={lit}
      data-mark={mark}
      // Each finger has its own pointer events, whereas fingers that land together make no click.
      onPointerDown={(event) => {
        touched.current = event.timeStamp;
        if (event.button === 0) onPress();
      }}
      // Keyboards, switches and screen readers click without a pointer.
      onClick={(event) => {
        if (event.detail === 0 && event.timeStamp - touched.current > SAME_TOUCH) onPress();
      }}
      onKeyDown={(event) => {
        touched.current = -Infinity;
        if (event.repeat && event.key === 'Enter') event.preventDefault();
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      <svg
        viewBox={`${x < 0 ? -100 : 0} ${y < 0 ? -100 : 0} 100 100`}
        color={colours[2]}
        aria-hidden="true"
      >
        <PadFace pad={pad} lit={lit} />
        {mark && (
          <g transform={`translate(${x * 69} ${y * 69})`} strokeWidth="3" strokeLinecap="round">
            <circle
              r="12"
              fill={mark === 'right' ? CREAM : INK}
              stroke={mark === 'right' ? INK : CREAM}
              strokeWidth="2"
            />
            <path
              d={mark === 'right' ? TICK : CROSS}
              fill="none"
              stroke={mark === 'right' ? INK : CREAM}
              strokeLinejoin="round"
            />
          </g>
        )}
      </svg>
      <kbd aria-hidden="true">{keyName}</kbd>
    </button>
  );
}
