import type { Parts } from '@parlour/core/legend';
import type { CSSProperties, ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import type { Show, ShowProps } from '../../kit/stage/show.ts';
import { Tag } from '../../kit/stage/tag.tsx';
import { buildings } from './art/buildings.ts';
import { dragonOf } from './art/dragon.ts';
import { oval, Shapes, type Drawing } from './art/drawing.tsx';
import { heroes } from './art/heroes.ts';
import { minions } from './art/minions.ts';
import { march } from './march.ts';
import styles from './show.module.css';

function Drawn({ drawing }: { readonly drawing: Drawing }): ReactNode {
  return (
    <svg viewBox="0 0 100 100">
      <Shapes drawing={drawing} />
    </svg>
  );
}

const KEY = 'M9 6a4 4 0 1 0 0 .1M9 6h11v4M16 6v3';

function Field({ cast, scene: { hero }, call, t }: ShowProps<Parts>): ReactNode {
  const rows = Math.min(cast.length, Math.max(3, Math.ceil(Math.sqrt(cast.length) * 0.85)));
  const width = Math.min(0.24, 1 / (Math.ceil(cast.length / rows) * 1.25));
  const far = cast.map(({ figure, status }) =>
    figure ? figure.percent / 100 : Number(status === 'done'),
  );
  const places = march(far, rows, width);
  const isBeaten = cast.some(({ status }) => status === 'won');
  const isOver = cast.every(({ status }) => status !== 'playing');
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
      <div className={styles.dragon} data-mood={call?.mood} data-beaten={isBeaten && isOver}>
        <Drawn drawing={dragonOf(undefined, isBeaten && isOver ? 'beaten' : undefined)} />
      </div>
    </div>
  );
}

const STARS = Array.from({ length: 26 }, (_, at) => oval((at * 173) % 480, (at * 37) % 44, 0.7));

const dusk: Drawing = [
  ['#3d3168', 'M0 0h480v230H0z', 'flat'],
  ['#7a4a7c', 'M0 36q240-26 480 0v200H0z', 'flat'],
  ['#e08a5c', 'M0 52q240-22 480 0v200H0z', 'flat'],
  ['#ffeeb5', oval(96, 20, 9) + STARS.join(''), 'flat'],
  ['#3f6b4a', 'M0 56q120-16 240-6t240-8v190H0z', 'flat'],
  ['#5d8f52', 'M0 66q240-14 480-4v170H0z', 'flat'],
  ['#b9925f', 'M0 74q200-14 400 22l80 10v84l-80 4Q200 216 0 204z', 'flat'],
];

const ROADSIDE = [
  [minions.goblin, 132, 24, 0.3],
  [buildings.tower ?? [], 166, 17, 0.55],
  [minions.skeleton, 220, 22, 0.3],
  [buildings.forge ?? [], 258, 22, 0.5],
  [minions.vampire, 308, 24, 0.3],
  [buildings.castle, 392, 28, 1.4],
] as const;

function Scenery(): ReactNode {
  return (
    <svg viewBox="0 0 480 230" preserveAspectRatio="xMaxYMin slice">
      <Shapes drawing={dusk} />
      {ROADSIDE.map(([drawing, x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
          <Shapes drawing={drawing} />
        </g>
      ))}
    </svg>
  );
}

export const show: Show<Parts> = { Scenery, Field };
