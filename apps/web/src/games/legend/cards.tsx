import { icons } from '@parlour/content/art/legend-icons';
import type { Block, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import { drawFigure } from './art/figure.tsx';
import styles from './cards.module.css';

/** The bestiary and the badges: each row of the table is a card, with its drawing or its emoji. */
export async function drawCards(
  { rows, pictures = [] }: Extract<Block, { kind: 'table' }>,
  t: Translate,
): Promise<ReactNode> {
  const drawn = await Promise.all(
    pictures.map(async (id) => (await drawFigure(id)) ?? icons[id] ?? id),
  );
  return (
    <ul className={styles.cards}>
      {rows.map(([name = [], detail = []], index) => (
        <li key={index} data-locked={pictures[index] === '🔒'}>
          <span aria-hidden>{drawn[index]}</span>
          <span>
            <b>{t(name)}</b> <small>{t(detail)}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
