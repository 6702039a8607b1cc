import { memo, type FC, type CSSProperties, type ReactNode } from 'react';
import type { Sketch } from './sketches.ts';

// The box lid is pre-rendered without style sheets, so the daytime colours are attributes.
const PENCIL = {
  fill: 'none',
  stroke: '#35231b',
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const;

/** Sky, sun and hills. They run far past the frame, to fill a box of any shape. */
export const Meadow: FC = memo(function Meadow() {
  return (
    <>
      <path data-part="sky" fill="#c9e8f7" d="M-900-900H1140V200H-900z" />
      <circle data-part="sun" fill="#ffd75e" cx="214" cy="58" r="15" />
      <path
        data-part="cloud"
        fill="#fff"
        d="M8 68a9 9 0 0 1 5-16 13 13 0 0 1 25-2 9 9 0 0 1 6 18zM196 78a7 7 0 0 1 4-13 10 10 0 0 1 19 0 7 7 0 0 1 5 13zM-90 96a8 8 0 0 1 4-15 12 12 0 0 1 23 0 8 8 0 0 1 5 15zM290 50a8 8 0 0 1 4-15 12 12 0 0 1 23 0 8 8 0 0 1 5 15z"
      />
      <path
        data-part="far"
        fill="#b3dcae"
        d="M-900 140H-200q70-34 140-4t130-2 110-4 130 2 130 8h700v60H-900z"
      />
      <path data-part="near" fill="#86c373" d="M-900 166H-120q120-4 240-12t240 12h780v34H-900z" />
      <path {...PENCIL} opacity={0.4} d="m186 171-2-5m4 5 1-6m2 6 3-4M66 175l-2-4m4 4 2-5" />
      <path
        {...PENCIL}
        stroke="#fff6dc"
        strokeWidth={4}
        d="M208 167v0m14 5v0M12 173v0m88 2v0m-130-3v0m300 1v0"
      />
    </>
  );
});

/** The pencil who does the drawing. The evil one has eyebrows to match. */
export const Doodle: FC<{ readonly evil?: boolean }> = memo(function Doodle({ evil = false }) {
  return (
    <g {...PENCIL} strokeWidth={1.8} transform="rotate(-7 32 169)">
      <path fill="#f59aa6" d="M22 106v-7q0-6 10-6t10 6v7z" />
      <path fill="#cfd8dc" d="M22 105h20v6H22z" />
      <path fill={evil ? '#b48ae6' : '#f6c049'} d="M22 111h20v38H22z" />
      <path fill="#ffe7c2" d="M22 149h20l-10 20z" />
      <path fill="#35231b" d="M29 163h6l-3 6z" />
      <path d="M28 122v2m8-2v2M22 134q-7 1-8 8m28-8q7-1 9-9" />
      <path d={evil ? 'm26 117 4 2m8-2-4 2m-6 12q5 2 9-3' : 'M28 129q4 4 8 0'} />
    </g>
  );
});

interface Props {
  readonly sketch: Sketch;
  readonly parts: number;
  /** Parts from this one on are new, and are drawn one stroke after another. */
  readonly fresh?: number;
  /** How many parts show as dotted guides before they are drawn. */
  readonly guides?: number;
}

export function Strokes({ sketch, parts, fresh = parts, guides = 0 }: Props): ReactNode {
  const settled = sketch.slice(0, fresh).flat().length;
  const drawn = sketch.slice(0, parts).flat();
  const waiting = sketch
    .slice(parts, guides)
    .flat()
    .map(([path]) => path);
  return (
    <g {...PENCIL} strokeWidth={2.2}>
      <path strokeWidth={1.4} strokeDasharray="0.1 4.5" opacity={0.45} d={waiting.join('')} />
      {drawn.map(([path, crayon], index) => (
        <path
          key={path}
          d={path}
          fill={crayon ?? 'none'}
          pathLength={1}
          data-part={index >= settled ? 'fresh' : undefined}
          style={{ '--turn': index - settled } as CSSProperties}
        />
      ))}
    </g>
  );
}
