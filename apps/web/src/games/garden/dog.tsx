import type { DogMood } from '@parlour/core/garden';
import type { ReactNode } from 'react';

const INK = '#35231b';
const COAT = '#fff6e2';
const PATCH = '#d98f3f';
const OUTLINE = {
  stroke: INK,
  strokeWidth: 2.5,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const;

const EYES: Record<DogMood, ReactNode> = {
  watching: <path d="M43 34v2M65 34v2" strokeWidth="6.5" />,
  innocent: (
    <>
      <circle cx="43" cy="34" r="6" fill="#fff" strokeWidth="1.5" />
      <circle cx="65" cy="34" r="6" fill="#fff" strokeWidth="1.5" />
      <path d="M45 31.5h.1M67 31.5h.1" strokeWidth="5.5" />
    </>
  ),
  delighted: <path d="M38 36q5-8 10 0M60 36q5-8 10 0" fill="none" strokeWidth="3" />,
  smug: <path d="M37 33h12m-7 0v3M59 33h12m-7 0v3M60 26l10-3" strokeWidth="3" />,
};

const MOUTHS: Record<DogMood, ReactNode> = {
  watching: (
    <>
      <path d="M50 54v4a4.5 4.5 0 0 0 9 0v-4" fill="#f27d8a" strokeWidth="2" />
      <path d="M44 51q5 6 10 0 5 6 10 0" fill={COAT} />
    </>
  ),
  innocent: (
    <>
      <circle cx="58" cy="54" r="2.5" />
      <path d="M88 52V40l9-3v12M88 52a2 2 0 1 1-1-2m10-1a2 2 0 1 1-1-2" fill="none" />
    </>
  ),
  delighted: (
    <>
      <path d="M43 50q11 4 22 0-2 13-11 13t-11-13" fill="#7c2b2b" />
      <path d="M49 57h10v7a5 5 0 0 1-10 0z" fill="#f27d8a" strokeWidth="2" />
    </>
  ),
  smug: <path d="M45 53q13 5 21-5" fill="none" />,
};

/** It goes behind the dog, and is a drawing of its own so that it can wag. */
export function Tail(): ReactNode {
  return <path {...OUTLINE} d="M82 88q24-4 21-30-9 3-10 12t-13 8z" fill={PATCH} />;
}

/** Biscuit, sitting in a box 110 wide and 100 high. His head is marked for tilting. */
export function Dog({ mood }: { readonly mood: DogMood }): ReactNode {
  return (
    <g fill={COAT} {...OUTLINE}>
      <path d="M40 56q-8 18-5 38h47q8-22-13-38z" />
      <path d="M70 94q-6-18 9-20 9 8 5 20z" fill={PATCH} />
      <path d="M72 90h11a4 4 0 0 1 0 8H70zM38 76v14q-7 1-6 8h17V80M54 80v18h16q1-7-5-8V76" />
      <path d="M38 58q16 9 32 0l2 6q-18 10-36 0z" fill="#d8402f" />
      <circle cx="54" cy="72" r="3.5" fill="#f6c049" strokeWidth="2" />
      <g data-part="head">
        <path d="M63 17q7-14 20-14 4 14-7 27z" fill={PATCH} />
        <path d="M54 14c15 0 24 10 24 22l3 9-5 1c-3 10-12 15-22 15s-19-5-22-15l-5-1 3-9c0-12 9-22 24-22z" />
        <ellipse cx="66" cy="33" rx="9.5" ry="11" fill={PATCH} stroke="none" />
        <path d="M43 16q-17-5-23 11t4 19q10-8 19-30z" fill="#7b4722" />
        <path d="m50 14 2-5 3 5 4-4" fill="none" strokeWidth="2" />
        {EYES[mood]}
        {MOUTHS[mood]}
        <path d="M49 43q5-3 10 0-1 5-5 5t-5-5z" fill={INK} />
      </g>
    </g>
  );
}
