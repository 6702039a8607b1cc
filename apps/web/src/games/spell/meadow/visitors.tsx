import type { Visitor } from '@parlour/core/spell';
import type { ReactNode } from 'react';
import { HONEY } from '../bee.tsx';

interface Look {
  /** Where its foot is, in hundredths of the scene. */
  readonly at: readonly [x: number, y: number];
  /** In hundredths of the scene's shorter side. */
  readonly size: number;
  /** On a grid of 100 by 100. */
  readonly drawing: ReactNode;
}

const CREAM = '#fffcf4';
const RED = '#ec6a55';
const WOOD = '#a9713f';
const RAINBOW = [RED, '#ff9d45', HONEY, '#86c373', '#6fb7f2', '#b48ae6'];
const APPLES = [
  [28, 38],
  [46, 20],
  [68, 28],
  [52, 46],
  [76, 48],
] as const;

export const VISITORS: Readonly<Record<Visitor, Look>> = {
  butterfly: {
    at: [72, 45],
    size: 12,
    drawing: (
      <g transform="rotate(14 50 50)" strokeWidth="4">
        <path d="M50 54C20 50 12 84 30 86s20-18 20-32c0 14 2 34 20 32s10-36-20-32z" fill={HONEY} />
        <path d="M50 52C40 14 4 10 7 36s33 22 43 16c10 6 40 10 43-16S60 14 50 52z" fill="#f78fb3" />
        <path d="M24 37h.1M76 37h.1" stroke={CREAM} strokeWidth="14" />
        <path d="M50 38v32" strokeWidth="9" />
        <path d="M50 36q-2-14-10-18m10 18q2-14 10-18" />
      </g>
    ),
  },
  snail: {
    at: [12, 100],
    size: 13,
    drawing: (
      <g strokeWidth="4">
        <path d="M76 52 70 32m14 20 8-20" />
        <path d="M4 94q20-12 62-14V62a14 14 0 0 1 28 0q2 32-22 32z" fill="#fde3b0" />
        <circle cx="40" cy="58" r="28" fill="#ff9d45" />
        <path d="M41 58c-8-6-12 8-2 11s19-10 10-21-28-2-27 12M76 62v1m10-1v1m-9 9q4 4 9-1" />
      </g>
    ),
  },
  hive: {
    at: [88, 60],
    size: 20,
    drawing: (
      <g strokeWidth="3">
        <path d="M28 78l-5 19h8l5-19zm44 0 5 19h-8l-5-19zM14 73h72v8H14z" fill={WOOD} />
        <path d="M21 73C16 34 32 14 50 14s34 20 29 59z" fill={HONEY} />
        <path d="M32 25q18 6 36 0M24 40q26 8 52 0M21 56q29 8 58 0" stroke="#c98544" />
        <path d="M42 73v-5a8 8 0 0 1 16 0v5z" fill="#5a3820" />
      </g>
    ),
  },
  rabbit: {
    at: [88, 100],
    size: 20,
    drawing: (
      <g strokeWidth="3" fill="#f3e6d8">
        <circle cx="85" cy="84" r="9" fill={CREAM} />
        <path d="M32 96c-8-26 6-40 24-38s32 24 22 38z" />
        <path d="M28 40C14 18 18 3 25 4s13 16 11 34m4 0C38 14 46 2 53 5s2 22-6 37" />
        <path d="M26 14q0 10 5 19m18-19q-4 8-5 20" stroke="#f5a3b0" />
        <ellipse cx="35" cy="53" rx="21" ry="18" />
        <path d="M26 50v2m15-2v2" strokeWidth="5" />
        <path d="M33 58h.1" stroke="#ec6a7f" strokeWidth="6" />
        <path d="M28 63q3 3 5-1 2 4 6 1M44 82v14m26-18q-14 0-12 18" fill="none" strokeWidth="2" />
      </g>
    ),
  },
  pond: {
    at: [52, 56],
    size: 32,
    drawing: (
      <g>
        <path d="M4 86C2 74 30 70 54 72s44 4 42 14S66 98 44 97 6 96 4 86z" fill="#7cc7ee" />
        <path d="M20 88h10m36 3h12m-4-9h8" stroke={CREAM} />
        <path d="M10 80V60m6 17 2-22" stroke="#2f7340" />
        <path d="M10 64v-7m8 2 .5-7" stroke="#7b4722" strokeWidth="4.5" />
        <path d="M36 74q8 4 18 0l8 2q2 12-13 12T36 74z" fill={CREAM} />
        <path d="M62 66l8 2-8 3z" fill="#ff9d45" />
        <circle cx="57" cy="68" r="7" fill={CREAM} />
        <path d="M59 66.5h.1M43 80q4 4 9 0" />
      </g>
    ),
  },
  tree: {
    at: [14, 54],
    size: 38,
    drawing: (
      <g strokeWidth="1.6">
        <path d="M40 98q6-12 4-42h13q-2 30 5 42z" fill={WOOD} />
        <path
          d="M22 60C2 58 2 32 18 28 18 10 36 4 46 9c10-9 30-3 33 12 18 4 20 28 6 34-2 14-20 16-28 10-10 7-30 6-35-5z"
          fill="#5fb35c"
        />
        <path d="M22 46q2 6 9 6m26-16q6 2 9-2M30 24q2-6 8-6" stroke="#a5dd7c" strokeWidth="2" />
        {APPLES.map(([x, y]) => (
          <circle key={x} cx={x} cy={y} r="4.5" fill={RED} />
        ))}
      </g>
    ),
  },
  rainbow: {
    at: [50, 48],
    size: 86,
    drawing: RAINBOW.map((stroke, at) => (
      <circle key={stroke} cx="50" cy="100" r={46 - at * 2.5} stroke={stroke} strokeWidth="2.6" />
    )),
  },
  windmill: {
    at: [80, 40],
    size: 25,
    drawing: (
      <g strokeWidth="2.2">
        <path d="M34 98l6-52h20l6 52z" fill={CREAM} />
        <path d="M37 47q13-26 26 0zM45 98V86a5 5 0 0 1 10 0v12z" fill={RED} />
        {[25, 115, 205, 295].map((turn) => (
          <path
            key={turn}
            d="M50 40V4h11v27H50m0-9h11m-11-9h11"
            fill="#fde3b0"
            transform={`rotate(${turn} 50 40)`}
          />
        ))}
        <circle cx="50" cy="40" r="3" fill={WOOD} />
      </g>
    ),
  },
  balloon: {
    at: [16, 21],
    size: 18,
    drawing: (
      <g strokeWidth="3">
        <path d="M41 70l3 14m15-14-3 14" />
        <path d="M41 71C6 46 14 4 50 4s44 42 9 67z" fill={RED} />
        <path d="M46 71C28 44 34 4 50 4s22 40 4 67z" fill={CREAM} />
        <path d="M41 83h18l-2 13H43z" fill={WOOD} />
      </g>
    ),
  },
};
