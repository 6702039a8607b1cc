import type { ReactNode } from 'react';
import { Dog, Tail } from './dog.tsx';
import { things } from './things.tsx';

const PLACED = [
  ['gate', 2, 102],
  ['boot', 48, 104],
  ['boot', 86, 104],
  ['grass', 124, 104],
  ['grass', 160, 104],
  ['door', 199, 102],
  ['poo', 66, 66],
  ['grass', 20, 68],
  ['grass', 30, 142],
  ['flag', 92, 141],
  ['poo', 150, 141],
] as const;

export function Picture(): ReactNode {
  return (
    <svg viewBox="0 0 240 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h240v80H0z" fill="#c4e6f5" />
      <circle cx="34" cy="26" r="15" fill="#f9d556" />
      <path
        d="M0 70V56q16-18 32-2 18-20 38 0 16-14 32 0 20-18 40 0 30-16 60 0v16z"
        fill="#3f8339"
      />
      <path d="M0 68h240v112H0z" fill="#74b84a" />
      <path d="M0 105h240v38H0z" fill="#a5d672" />
      <path d="M198 0h44v182h-44z" fill="#d9825a" stroke="#35231b" strokeWidth="2" />
      <path
        d="M208 34h24v30h-24zm12 0v30m-12-15h24"
        fill="#ffe9a3"
        stroke="#35231b"
        strokeWidth="2"
      />
      {PLACED.map(([name, x, y]) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`} color="#4c9236">
          {things[name]}
        </g>
      ))}
      <g transform="translate(104 14) scale(.86)">
        <Tail />
        <Dog mood="innocent" />
      </g>
    </svg>
  );
}
