import type { Parts } from '@parlour/core/legend';
import type { CSSProperties, ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import type { RevealProps, Show, ShowProps } from '../../kit/stage/show.ts';
import { Tag } from '../../kit/stage/tag.tsx';
import { Winners } from '../../kit/stage/winners.tsx';
import { dragonOf } from './art/dragon.ts';
import { heroes } from './art/heroes.ts';
import { Drawn, Road } from './lair.tsx';
import { march } from './march.ts';
import styles from './show.module.css';

const KEY = 'M9 6a4 4 0 1 0 0 .1M9 6h11v4M16 6v3';

function Field({ cast, scene: { hero }, t }: ShowProps<Parts>): ReactNode {
  const rows = Math.min(cast.length, Math.max(3, Math.ceil(Math.sqrt(cast.length) * 0.85)));
  const width = Math.min(0.24, 1 / (Math.ceil(cast.length / rows) * 1.2));
  const far = cast.map(({ figure, status }) =>
    figure ? figure.percent / 100 : Number(status === 'done'),
  );
  const places = march(far, rows, width);
  return (
    <div className={styles.field} dir="ltr">
      <ul className={styles.road} style={{ '--rows': rows, '--width': width } as CSSProperties}>
        {cast.map((actor, at) => {
          const { figure, seat, status } = actor;
          const { left = 1, of = 1 } = figure?.lives ?? {};
          const { along, row } = places[at] ?? {};
          const place = { '--along': along, '--row': row, '--health': left / of } as CSSProperties;
          return (
            <li key={seat} style={place} data-seat={seat} data-status={status}>
              <div className={styles.marcher}>
                <div
                  className={styles.hero}
                  data-fighting={status === 'playing' && figure?.isFighting}
                >
                  <Drawn drawing={heroes[hero]} />
                  <Badge player={actor} />
                  <p className={styles.keys}>
                    {Array.from({ length: figure?.keys ?? 0 }, (_, key) => (
                      <svg key={key} viewBox="-1 0 23 12">
                        <path d={KEY} stroke="#2a1a24" strokeWidth="4.5" />
                        <path d={KEY} stroke="#f6c049" strokeWidth="2.2" />
                      </svg>
                    ))}
                  </p>
                </div>
                <Tag player={actor} t={t} />
                {figure && <i className={styles.health} />}
              </div>
            </li>
          );
        })}
      </ul>
      <div className={styles.dragon}>
        <Drawn drawing={dragonOf()} />
      </div>
    </div>
  );
}

function Reveal({ reveal, beat, cast, t }: RevealProps<Parts>): ReactNode {
  const isBeaten = reveal.isBeaten && beat > 0;
  return (
    <div className={styles.reveal}>
      <div className={styles.dragon} data-beaten={isBeaten}>
        <Drawn drawing={dragonOf(undefined, isBeaten ? 'beaten' : undefined)} />
      </div>
      <Winners isShown={beat > 0} {...{ cast, t }} />
    </div>
  );
}

export const show: Show<Parts> = { Scenery: Road, Field, Reveal, isOfTheFoe: true };
