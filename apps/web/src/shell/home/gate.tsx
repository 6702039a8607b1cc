import type { Choice, Flow, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import styles from './gate.module.css';

const PETALS = 'M-4-4a5 5 0 1 1 8 0 5 5 0 1 1 0 8 5 5 0 1 1-8 0 5 5 0 1 1 0-8z';
const FLOWERS = [
  [14, 33, '#ec6a55'],
  [38, 20, '#fffcf4'],
  [62, 35, '#b48ae6'],
] as const;

interface Props {
  readonly choice: Choice;
  readonly flow: Flow;
  readonly t: Translate;
}

/** The big button that leads out to the meadow: a window box in flower. */
export function Gate({ choice: { id, label, detail }, flow, t }: Props): ReactNode {
  const flowers = (
    <svg viewBox="0 0 76 60" aria-hidden="true">
      {FLOWERS.map(([x, y, fill]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <path d="M0 6v40m0-22q0-9 9-9 0 9-9 9" fill="#5fb35c" />
          <path d={PETALS} fill={fill} />
          <circle r="3.5" fill="#f9c846" />
        </g>
      ))}
    </svg>
  );
  return (
    <button
      className={`button ${styles.gate}`}
      data-choice={id}
      onClick={() => void flow.choose(id)}
    >
      {flowers}
      <span>
        <strong>{t(label)}</strong> {detail && t(detail)}
      </span>
      {flowers}
    </button>
  );
}
