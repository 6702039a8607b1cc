import type { Actor, Translate } from '@parlour/core';
import { partsDrawn } from '@parlour/core/hangman';
import type { CSSProperties, ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import { Spot } from '../../kit/stage/spot.tsx';
import { Meter } from '../../kit/stage/tag.tsx';
import drawing from './drawing.module.css';
import { Strokes } from './drawing.tsx';
import styles from './flyer.module.css';
import { gallows } from './sketches.ts';

/** Each balloon's place in the bunch and its colour. The last is the first to pop. */
const BUNCH = [
  [50, 42, '#ec6a55'],
  [30, 36, '#f6c049'],
  [70, 36, '#4f9bcf'],
  [50, 14, '#b48ae6'],
  [27, 15, '#5cb86a'],
  [73, 15, '#f59aa6'],
  [14, 50, '#4f9bcf'],
  [86, 50, '#f6c049'],
  [10, 28, '#ec6a55'],
  [90, 28, '#5cb86a'],
] as const;
const BALLOON = 'M0 14C-17 6-14-14 0-14S17 6 0 14l2.5 3h-5z';
/** Where lives are hidden, everybody has this many balloons. */
const EVEN = { left: 3, of: 3 };

function Balloons({ count }: { readonly count: number }): ReactNode {
  return (
    <svg viewBox="0 0 100 100">
      <g stroke="#35231b" strokeWidth="1.5" strokeLinejoin="round" strokeLinecap="round">
        <path
          strokeWidth="0.8"
          d={BUNCH.slice(0, count)
            .map(([x, y]) => `M${x} ${y + 16}L50 76`)
            .join('')}
        />
        {BUNCH.map(([x, y, fill], at) => (
          <g key={at} transform={`translate(${x} ${y}) rotate(${(x - 50) / 2})`}>
            <g className={styles.balloon} data-popped={at >= count}>
              <path d={BALLOON} fill={fill} />
              <path d="M-7-3q0-5 4-7" fill="none" stroke="#fff" opacity="0.8" />
            </g>
          </g>
        )).reverse()}
      </g>
    </svg>
  );
}

interface Props {
  readonly actor: Actor;
  readonly hasGallows: boolean;
  readonly t: Translate;
}

/** A player hangs from a balloon for each life, and sinks as they pop. */
export function Flyer({ actor, hasGallows, t }: Props): ReactNode {
  const { figure, seat } = actor;
  const { left, of } = figure?.lives ?? EVEN;
  const count = Math.ceil((left * Math.min(of, BUNCH.length)) / of);
  const parts = partsDrawn({ lives: left, maxLives: of });
  const fresh = partsDrawn({ lives: Math.min(of, left + 1), maxLives: of });
  const flight = { '--height': left / of, '--seat': seat } as CSSProperties;
  return (
    <Spot
      shape={hasGallows ? 1.5 : 0.9}
      player={actor}
      t={t}
      foot={figure && <Meter {...figure} />}
    >
      <svg className={drawing.drawing} viewBox={`0 0 ${hasGallows ? 225 : 135} 150`}>
        <ellipse cx="50%" cy="146" rx="47%" ry="9" fill="#6db25d" />
        {hasGallows && (
          <g transform="translate(-34 20) scale(.76)" data-gallows={parts}>
            <Strokes sketch={gallows} guides={4} {...{ parts, fresh }} />
          </g>
        )}
      </svg>
      <div className={styles.flyer} style={flight} data-balloons={count}>
        <div>
          <Balloons count={count} />
          <Badge player={actor} />
        </div>
      </div>
    </Spot>
  );
}
