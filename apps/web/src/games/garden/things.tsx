import { memo, type FC, type ReactNode } from 'react';

const OUTLINE = {
  stroke: '#35231b',
  strokeWidth: 1.6,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const;

const WELLY = 'M11 6h13v14c3 3 10 3 10 10v4H10V25z';

/** The things that stand on the lawn, each in a square of 40. */
export const things = {
  grass: (
    <path
      d="m9 18-2-6m5 6 1-8m3 8 3-5M24 33l-2-5m5 5 1-7m3 7 2-4"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.8"
      strokeLinecap="round"
    />
  ),
  print: <path d={WELLY} fill="currentColor" />,
  boot: (
    <g {...OUTLINE}>
      <path d={WELLY} fill="#f9c833" />
      <path d="M10 5h15v5H10zM10 31h24v4H20v-2h-3v2h-7z" fill="#d8402f" />
      <path d="M14.5 14v8" stroke="#fff6c9" strokeWidth="2" />
    </g>
  ),
  poo: (
    <g {...OUTLINE}>
      <path
        d="M9 35c-6 0-6-9 0-10-2-5 1-8 5-8-1-6 7-5 6-12 6 2 8 7 6 12 4 0 7 3 5 8 6 1 6 10 0 10z"
        fill="#96592b"
      />
      <path d="M14 17q5 2 12 0M9 25h2m18 0h2M17 30q3 2.5 6 0" fill="none" />
      <path d="M16 23.5h.1m8 0h.1" stroke="#fff" strokeWidth="6.5" />
      <path d="M16.5 24h.1m7 0h.1" strokeWidth="2.8" />
    </g>
  ),
  flag: (
    <g {...OUTLINE}>
      <path d="m14 7 19 7-19 8z" fill="#e5402e" />
      <path d="M11.5 5h3v30h-3z" fill="#fffcf4" />
    </g>
  ),
  heart: <path d="M20 34C-4 18 11 1 20 13 29 1 44 18 20 34z" fill="#ee5a52" {...OUTLINE} />,
  fence: (
    <path
      d="M2 14h36v4H2zm0 13h36v4H2zM5 37V9l4-5 4 5v28zm11 0V9l4-5 4 5v28zm11 0V9l4-5 4 5v28z"
      fill="currentColor"
    />
  ),
  gate: (
    <g {...OUTLINE} fill="#e3a55b">
      <path d="M3 12h34v5H3zm0 15h34v5H3z" />
      <path d="M4 38V8l3.5-4L11 8v30zm12.5 0V5L20 1l3.5 4v33zM29 38V8l3.5-4L36 8v30z" />
    </g>
  ),
  door: (
    <g {...OUTLINE}>
      <path d="M4 39V16a16 15 0 0 1 32 0v23z" fill="#fffcf4" />
      <path d="M8 39V17a12 12 0 0 1 24 0v22z" fill="#2f78b7" />
      <circle cx="20" cy="16" r="4.5" fill="#ffe9a3" />
      <circle cx="13" cy="28" r="1.8" fill="#f6c049" strokeWidth="1" />
    </g>
  ),
  cake: (
    <g {...OUTLINE}>
      <path d="M4 39V16a16 15 0 0 1 32 0v23z" fill="#ffe9a3" />
      <path d="M10 22h20v13H10z" fill="#d98f3f" />
      <path d="M9 25q-1-7 5-7h12q6 0 5 7-3 4-5.5 0-3 4-5.5 0-3 4-5.5 0Q12 29 9 25" fill="#fbc4d0" />
      <circle cx="20" cy="14.5" r="3" fill="#d8402f" />
    </g>
  ),
} satisfies Record<string, ReactNode>;

interface Props {
  readonly name: keyof typeof things;
}

export const Thing: FC<Props> = memo(function Thing({ name }) {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true" data-thing={name}>
      {things[name]}
    </svg>
  );
});
