import {
  enemyName,
  headingOf,
  keyChance,
  spotEffect,
  spotName,
  SPOTS,
  type Spot,
} from '@parlour/core/legend';
import type { ReactNode } from 'react';
import { Art } from './art.tsx';
import { MoveButton, type SceneProps } from './parts.tsx';
import styles from './town.module.css';

// Round dots stay round however the map is stretched.
const TREES =
  'M14 186v1m7-7v1m-2 9v1M102 92v1m7-4v1M198 186v1m8-5v1m-1 11v1M286 290v1m-8 5v1M200 384v1m9 3v1M96 386v1';

/** The middle of a spot on a map of 300 by 400, whose top row is the castle's. */
function centreOf(spot: Spot): [number, number] {
  const index = SPOTS.indexOf(spot);
  return [50 + (index % 3) * 100, 130 + Math.floor(index / 3) * 104];
}

function Ground({ view }: Pick<SceneProps, 'view'>): ReactNode {
  const roadsOf = (spot: Spot): string =>
    view.town[spot].roads
      .map((to) => {
        const [[x, y], [toX, toY]] = [centreOf(spot), centreOf(to)];
        return `M${x} ${y}Q${(x + toX) / 2 + 9} ${(y + toY) / 2 + 9} ${toX} ${toY}`;
      })
      .join('');
  return (
    <svg className={styles.ground} viewBox="0 0 300 400" preserveAspectRatio="none" aria-hidden>
      <path className={styles.hills} d="M0 62Q40 30 90 56T200 50t100 6v60H0z" />
      <path className={styles.grass} d="M0 88Q150 36 300 88v312H0z" />
      <path className={styles.trees} d={TREES} />
      <path className={styles.river} d="M-9 280c70 20 120-6 146 36s-6 70 30 94" />
      <path className={styles.roads} d={`M150 60v70${SPOTS.map(roadsOf).join('')}`} />
      {view.spot !== 'castle' && <path className={styles.ways} d={roadsOf(view.spot)} />}
    </svg>
  );
}

function Place({ scene, spot }: { readonly scene: SceneProps; readonly spot: Spot }): ReactNode {
  const { view, menu, t } = scene;
  const item = menu.find(({ typed }) => typed === `move ${spot}`);
  const here = view.spot === spot;
  const face = (
    <>
      <span className={styles.plot}>
        <Art of={spot} />
        {here && <Art of={view.hero.kind} className={styles.pawn} />}
      </span>
      <span className={styles.sign}>
        <b>
          {view.freed.includes(spot) && '✓ '}
          {t(spotName(spot))}
        </b>
        {here && <span className="unseen">{t('legend.here')}</span>}
        {(here || item) && <small>{t(spotEffect(view, spot))}</small>}
      </span>
    </>
  );
  return item ? (
    <MoveButton scene={scene} item={item} className={styles.place}>
      {face}
    </MoveButton>
  ) : (
    <div className={styles.place} data-here={here}>
      {face}
    </div>
  );
}

/** Who waits at this spot, and the map of where to go instead. */
export function Town(scene: SceneProps): ReactNode {
  const { view, menu, t } = scene;
  const { enemy } = view;
  const [fight, castle] = ['fight', 'castle'].map((name) =>
    menu.find(({ typed }) => typed === name),
  );
  return (
    <div className={styles.town}>
      <div className={`card ${styles.meeting}`}>
        <Art key={view.hour} of={enemy?.kind ?? view.hero.kind} className={styles.visitor} />
        {enemy && fight ? (
          <>
            <p>
              <b>{t(enemyName(enemy.kind))}</b> · {t('legend.hp')} {enemy.hp}
              <small>{t(keyChance(view))}</small>
              <small className={styles.ability}>{t(`legend.ability.${enemy.kind}`)}</small>
            </p>
            <MoveButton scene={scene} item={fight} className="button primary">
              {t(fight.name)}
            </MoveButton>
          </>
        ) : (
          <p>
            <b>{t(headingOf(view))}</b>
          </p>
        )}
      </div>
      <div className={styles.map} role="group" aria-label={t('legend.map')}>
        <Ground view={view} />
        {castle && (
          <MoveButton scene={scene} item={castle} className={styles.castle}>
            <Art of="castle" />
            <span className={styles.sign}>
              <b>
                {castle.blocked && '🔒 '}
                {t(castle.name)}
              </b>
              <small>{t(castle.detail)}</small>
            </span>
          </MoveButton>
        )}
        {SPOTS.map((spot) => (
          <Place key={spot} scene={scene} spot={spot} />
        ))}
      </div>
    </div>
  );
}
