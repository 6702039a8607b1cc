import { PADS } from '@parlour/core/simon';
import type { ReactNode } from 'react';
import { Casing, Face, LOOKS, PadFace } from './parts.tsx';

const NOTE = 'M0 0a6 5 0 1 1-3-4.3V-24q10 2 11 12-3-5-8-6z';

export function Picture(): ReactNode {
  return (
    <svg viewBox="0 0 240 180" aria-hidden="true">
      <path d="M0 0h240v180H0z" fill="#d9c2f0" />
      <circle cx="120" cy="88" r="104" fill="#e6d5f7" />
      <circle cx="120" cy="88" r="88" fill="#f3e8fc" />
      <path d="M0 156h240v24H0z" fill="#b9773f" />
      <path d="M0 156h240v4H0z" fill="#d29559" />
      <ellipse cx="120" cy="166" rx="62" ry="7" fill="#241a33" opacity="0.2" />
      <g transform="translate(120 88) rotate(-8) scale(0.74)">
        <Casing />
        {PADS.map((pad) => (
          <PadFace key={pad} pad={pad} lit={pad === 'red'} />
        ))}
        <Face mood="singing" />
      </g>
      <path d={NOTE} transform="translate(208 48) rotate(12)" fill="#d9474e" />
      <path
        d={NOTE}
        transform="translate(220 104) rotate(-6) scale(0.8)"
        fill={LOOKS.blue.colours[1]}
      />
      <path
        d={NOTE}
        transform="translate(30 62) rotate(-14) scale(0.9)"
        fill={LOOKS.green.colours[1]}
      />
      <path
        d={NOTE}
        transform="translate(30 132) rotate(8) scale(0.7)"
        fill={LOOKS.yellow.colours[1]}
      />
    </svg>
  );
}
