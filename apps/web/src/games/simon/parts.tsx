import type { Pad } from '@parlour/core/simon';
import { memo, type FC, type ReactNode } from 'react';

// Every part is drawn around the toy's centre, and the toy's radius is 100.

export const INK = '#241a33';
export const CREAM = '#fff6df';

/** Which way each pad lies from the centre, and its plastic: in shadow, at rest and lit. */
export const LOOKS: Record<Pad, { x: number; y: number; colours: [string, string, string] }> = {
  green: { x: -1, y: -1, colours: ['#0c512f', '#168049', '#6dffa0'] },
  red: { x: 1, y: -1, colours: ['#731820', '#b52c33', '#ff7b6e'] },
  yellow: { x: -1, y: 1, colours: ['#7a5606', '#b98510', '#fff172'] },
  blue: { x: 1, y: 1, colours: ['#173a7d', '#2760c4', '#92d8ff'] },
};

const SHAPES: Record<Pad, string> = {
  green: 'M0-10 10 8h-20z',
  red: 'M0-9.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 1 0 0-19z',
  yellow: 'm0-10.5 3.1 6.9 7.4.8-5.6 5 1.6 7.4L0 5.8l-6.5 3.8 1.6-7.4-5.6-5 7.4-.8z',
  blue: 'M-8-8H8V8H-8z',
};

/** The lower right pad. A thick round stroke softens its corners, and mirrors give the others. */
const QUARTER = 'M9 84.5A85 85 0 0 0 84.5 9H43A44 44 0 0 1 9 43z';

export const Casing: FC = memo(function Casing() {
  return (
    <>
      <circle cy="5" r="100" fill="#120b1c" />
      <circle r="100" fill="#4a3968" stroke={INK} strokeWidth="2" />
      <path
        d="M-93-27A97 97 0 0 1 14-96"
        fill="none"
        stroke="#9a86c2"
        strokeWidth="1.8"
        strokeLinecap="round"
      />
      <circle r="93.5" fill={INK} />
    </>
  );
});

export const PadFace: FC<{ readonly pad: Pad; readonly lit: boolean }> = memo(function PadFace({
  pad,
  lit,
}) {
  const { x, y, colours } = LOOKS[pad];
  const [shade, rest, bright] = colours;
  const plastic = lit ? bright : rest;
  const quarter = (colour: string, width: number, drop = 0): ReactNode => (
    <path
      d={QUARTER}
      transform={`translate(0 ${drop}) scale(${x} ${y})`}
      {...{ fill: colour, stroke: colour, strokeWidth: width }}
    />
  );
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      {quarter(lit ? '#fff' : shade, lit ? 11 : 9, lit ? 0 : 1.5)}
      <g data-part="plastic">{quarter(plastic, 8, lit ? 0 : -1.5)}</g>
      <path
        d={y < 0 ? 'M18 78A80 80 0 0 0 48 64' : 'M78 17A80 80 0 0 1 71 37'}
        transform={`translate(0 ${lit ? 0 : -1.5}) scale(${x} ${y})`}
        {...{ fill: 'none', stroke: '#fff', strokeWidth: 3, opacity: lit ? 0.8 : 0.22 }}
      />
      <path
        d={SHAPES[pad]}
        transform={`translate(${x * 45} ${y * 45}) scale(${lit ? 1.25 : 1})`}
        {...{ fill: lit ? INK : 'none', stroke: lit ? INK : CREAM, strokeWidth: 2.6 }}
      />
    </g>
  );
});

/** One step of the song in small, for writing it out. */
export function Token({ pad }: { readonly pad: Pad }): ReactNode {
  return (
    <svg viewBox="-12 -12 24 24">
      <path
        d={SHAPES[pad]}
        fill={LOOKS[pad].colours[1]}
        stroke="currentColor"
        strokeWidth="2"
        strokeLinejoin="round"
      />
    </svg>
  );
}

const OPEN_EYES = 'M-10-8v3M10-8v3';
const SHUT_EYES = 'M-14-6q4 4 8 0M6-6q4 4 8 0';
const GLAD_EYES = 'M-14-5q4-6 8 0M6-5q4-6 8 0';

const FACES = {
  dozing: { eyes: SHUT_EYES, mouth: 'M-3 9q3 2 6 0' },
  humming: { eyes: SHUT_EYES, mouth: 'M-6 8q6 4 12 0' },
  singing: { eyes: SHUT_EYES, mouth: 'M0 4a4 5.5 0 1 0 0 11a4 5.5 0 1 0 0-11z' },
  listening: { eyes: OPEN_EYES, mouth: 'M-8 6q8 8 16 0' },
  glad: { eyes: GLAD_EYES, mouth: 'M-9 5h18a9 9 0 0 1-18 0z' },
  sorry: { eyes: OPEN_EYES, mouth: 'M-7 12q7-7 14 0' },
};

export type Mood = keyof typeof FACES;

/** Simon himself, in the middle of the toy. */
export const Face: FC<{ readonly mood: Mood }> = memo(function Face({ mood }) {
  const { eyes, mouth } = FACES[mood];
  return (
    <>
      <circle r="28" fill="#e6cfa2" />
      <circle cy="-1.2" r="26.5" fill={CREAM} />
      <path d="M-18 3h1M17 3h1" stroke="#ffb3a1" strokeWidth="7" strokeLinecap="round" />
      <g fill="none" stroke={INK} strokeWidth="2.4" strokeLinecap="round" strokeLinejoin="round">
        <path d={eyes} strokeWidth={eyes === OPEN_EYES ? 5 : undefined} />
        <path d={mouth} fill={mouth.endsWith('z') ? '#8c2b3f' : 'none'} />
      </g>
    </>
  );
});
