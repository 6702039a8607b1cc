import { icons } from '@parlour/content/art/legend-icons';
import type { Translate } from '@parlour/core';
import { markOf, type LegendEvent, type LegendView, type MenuItem } from '@parlour/core/legend';
import type { ReactNode } from 'react';
import { Mark } from '../../kit/mark.tsx';
import { Art } from './art.tsx';
import styles from './parts.module.css';

/** What every scene is drawn from. */
export interface SceneProps {
  readonly view: LegendView;
  readonly events: readonly LegendEvent[];
  readonly menu: readonly MenuItem[];
  readonly t: Translate;
  /** The move that the coach suggests, as it is typed. */
  readonly hinted?: string;
  readonly marks?: Parameters<typeof markOf>[1];
  /** Missing in a replay. */
  readonly play?: (item: MenuItem) => void;
  readonly choose?: (id: string) => void;
}

interface BarProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  readonly magic?: boolean;
}

export function Bar({ label, value, most, magic }: BarProps): ReactNode {
  const reading = `${label} ${value}/${most}`;
  const kind = magic ? 'magic' : value * 3 > most ? 'well' : 'low';
  return (
    <span className={styles.bar} data-kind={kind}>
      <span className={styles.level} style={{ scale: `${value / most} 1` }} />
      <span key={reading} className={styles.reading} dir="auto">
        {reading}
      </span>
    </span>
  );
}

interface FoeProps {
  readonly of: Pick<NonNullable<LegendView['enemy']>, 'kind' | 'trait'>;
  readonly className?: string;
}

/** An elite glows, and wears the sign of its trait. A Dragon of the ladder has a drawing of its own. */
export function Foe({ of: { kind, trait }, className = '' }: FoeProps): ReactNode {
  if (!trait || kind === 'dragon') return <Art of={trait ?? kind} className={className} />;
  return (
    <span className={`${styles.elite} ${className}`}>
      <Art of={kind} />
      <span aria-hidden>{icons[trait]}</span>
    </span>
  );
}

interface MoveProps {
  readonly scene: SceneProps;
  readonly item: MenuItem;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A blocked move can still be pressed, which tells the player why it is blocked. */
export function MoveButton({ scene, item, className = '', children }: MoveProps): ReactNode {
  const { play, menu, hinted } = scene;
  const key = String(menu.indexOf(item) + 1);
  return (
    <button
      type="button"
      className={`${styles.move} ${className}`}
      data-move={item.typed}
      data-hinted={item.typed === hinted || undefined}
      data-blocked={item.blocked || undefined}
      aria-keyshortcuts={key}
      disabled={!play}
      // A focused button would cost two more layouts when its scene gives way to the next.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => play?.(item)}
    >
      {children}
      <Mark kind={markOf(item, scene.marks)} />
      {play && <kbd aria-hidden>{key}</kbd>}
    </button>
  );
}
