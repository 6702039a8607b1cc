import type { Actor, Stage, Translate } from '@parlour/core';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Crowd } from '../../kit/stage/crowd.tsx';
import type { Foe } from '../../kit/stage/show.ts';
import { Spot } from '../../kit/stage/spot.tsx';
import { Confetti } from '../../shell/play/confetti.tsx';
import styles from './battle.module.css';

interface DragonProps {
  readonly dragon: NonNullable<Stage['dragon']>;
  readonly t: Translate;
}

const FLAME =
  'M100 50C80 30 66 36 52 16q0 14-16 8C26 20 18 12 6 10q10 14 4 24T0 52q14 2 12 14T4 90c16-2 22-14 34-12s14 6 16 12c12-22 28-20 46-40z';

function Flame(): ReactNode {
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path d={FLAME} fill="#f2702c" />
      <path d={FLAME} fill="#ffe173" transform="translate(38 20) scale(.6)" />
    </svg>
  );
}

/** What is left of the Dragon, and how near it is to breathing fire. */
export function Health({ dragon: { hp, maxHp, fire, outcome }, t }: DragonProps): ReactNode {
  return (
    <div className={styles.gauges}>
      <p className={styles.health} data-hp={hp}>
        <i style={{ width: `${(100 * hp) / maxHp}%` }} />
        <b>{t('night.dragon.hp', { hp, maxHp })}</b>
      </p>
      {!outcome && (
        <p className={styles.fire} data-fire={fire}>
          <i style={{ width: `${fire}%` }} />
          <b>{t('stage.dragon.fire')}</b>
        </p>
      )}
    </div>
  );
}

interface Props extends DragonProps {
  readonly foe: Foe;
  readonly cast: readonly Actor[];
  /** After a round, its reveal takes the heroes' place. */
  readonly told?: ReactNode;
  readonly hasHealth: boolean;
}

/** Everybody against the Dragon. They all strike together, so a blow is nobody's, and nor is a slip. */
export function Battle({
  foe: { Hero, Dragon },
  dragon,
  cast,
  told,
  hasHealth,
  t,
}: Props): ReactNode {
  const { hp, maxHp, fire, breaths, outcome } = dragon;
  const [seen, setSeen] = useState({ wounds: maxHp - hp, breaths, blow: 0, hasBreathed: false });
  if (seen.wounds !== maxHp - hp || seen.breaths !== breaths) {
    const [wounds, hasBreathed] = [maxHp - hp, breaths > seen.breaths];
    setSeen({ wounds, breaths, blow: wounds - seen.wounds, hasBreathed });
  }
  const isHit = seen.blow > 0;
  return (
    <div className={styles.battle} dir="ltr" data-outcome={outcome}>
      <div className={told ? styles.told : styles.army}>
        {told ?? (
          <Crowd shape={1} tallest={17}>
            {cast.map((actor) => (
              <Spot key={actor.seat} shape={1} player={actor} t={t}>
                <div key={seen.wounds} className={styles.hero} data-hit={isHit}>
                  <Hero actor={actor} />
                </div>
              </Spot>
            ))}
          </Crowd>
        )}
      </div>
      <div className={styles.lair}>
        {hasHealth && <Health {...{ dragon, t }} />}
        <div className={styles.dragon} style={{ '--fire': fire / 100 } as CSSProperties}>
          <div key={seen.wounds} className={styles.body} data-hit={isHit}>
            <Dragon isBeaten={hp === 0} />
            {!outcome && (
              <span key={breaths} className={styles.flame} data-breath={seen.hasBreathed}>
                <Flame />
              </span>
            )}
          </div>
          {isHit && (
            <b key={`${seen.wounds} blow`} className={styles.blow}>
              −{seen.blow}
            </b>
          )}
        </div>
      </div>
      {outcome === 'won' && <Confetti />}
    </div>
  );
}
