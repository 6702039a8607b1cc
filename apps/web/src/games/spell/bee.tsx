import type { ReactNode } from 'react';

export const INK = '#35231b';
export const HONEY = '#f9c846';

export type Mood = 'calm' | 'speaking' | 'glad' | 'thinking';

const MOUTHS: Readonly<Record<Mood, readonly [path: string, fill: string]>> = {
  calm: ['M71 67q7 7 14-1', 'none'],
  speaking: ['M78 64a5 6 0 1 0 .1 0', '#a8382c'],
  glad: ['M69 65q9 1 18-2-1 12-9 12t-9-10z', '#a8382c'],
  thinking: ['M73 69q5 3 10-1', 'none'],
};

/** Bumble, on a grid of 104 by 100. */
export function Bee({ mood }: { readonly mood: Mood }): ReactNode {
  const [mouth, fill] = MOUTHS[mood];
  return (
    <g stroke={INK} strokeWidth="2.5" strokeLinecap="round" strokeLinejoin="round" fill="none">
      <path d="M42 42C20 42 8 22 19 15s26 8 23 27z" fill="#d6efff" />
      <path d="M44 42C30 26 34 6 46 7s14 20-2 35z" fill="#f2faff" />
      <path d="M30 82l-3 9h4m14-7-1 9h4m11-12 2 9h4" stroke="#8a5632" />
      <path d="M14 58 3 64l12 5z" fill="#8a5632" />
      <ellipse cx="45" cy="62" rx="33" ry="24" fill={HONEY} />
      <path d="M24 44q-6 18 0 36l8 4q-7-22 0-44zm18-6q-7 24 0 48h9q-7-24 0-48z" fill={INK} />
      <path d="M70 38q0-12-6-17m19 17q2-11 9-14" stroke="#8a5632" />
      <circle cx="63" cy="19" r="4" fill="#ec6a55" />
      <circle cx="94" cy="22" r="4" fill="#ec6a55" />
      <circle cx="77" cy="59" r="23" fill="#fddc73" />
      <path d="M64 65h.1M92 63h.1" stroke="#f59a7c" strokeWidth="8" />
      {mood === 'glad' ? (
        <path d="M65 56q4-7 8 0m8-1q4-7 8 0" />
      ) : (
        <>
          <path d="M69 53v3m16-4v3" strokeWidth="6" />
          <path d="M70 52h.1M86 51h.1" stroke="#fff" strokeWidth="2" />
        </>
      )}
      {mood === 'thinking' && <path d="M64 46l7-2m11-1 7 2" strokeWidth="2" />}
      <path d={mouth} fill={fill} />
    </g>
  );
}
