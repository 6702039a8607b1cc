import { icons } from '@parlour/content/art/legend-icons';
import { enemyName, gearOf, heroName, itemName, logLine, MINIONS } from '@parlour/core/legend';
import type { ReactNode } from 'react';
import { Art } from './art.tsx';
import { Bar, type SceneProps } from './parts.tsx';
import styles from './screen.module.css';

function Count({ icon, count, label }: { icon: string; count: number; label: string }): ReactNode {
  return (
    <span className={styles.count} role="img" aria-label={label}>
      {icon}
      <span>{count}</span>
      <span>{label}</span>
    </span>
  );
}

/** What the hero carries from scene to scene. */
export function Belt({ view, t }: SceneProps): ReactNode {
  const { hero, keys } = view;
  const held = [t('legend.keys', { n: keys.length }), ...keys.map((kind) => t(enemyName(kind)))];
  return (
    <>
      <div className={styles.bars}>
        <Bar label={t('legend.hp')} value={hero.hp} most={hero.maxHp} />
        <Bar label={t('legend.mp')} value={hero.mp} most={hero.maxMp} magic />
      </div>
      <Count icon="🧪" count={hero.potions} label={t('legend.potions', { n: hero.potions })} />
      <Count icon="⏰" count={view.hour} label={t('legend.hour', { n: view.hour })} />
      <span className={styles.keys} role="img" aria-label={held.join(', ')}>
        {MINIONS.map((kind) => (
          <span key={kind} data-held={keys.includes(kind)} title={t(enemyName(kind))}>
            <Art of={kind} />
            <span>{keys.includes(kind) ? '🔑' : '🔒'}</span>
          </span>
        ))}
      </span>
    </>
  );
}

/** The hero's equipment and the combat log, newest first. */
export function Journal({ view, t }: SceneProps): ReactNode {
  return (
    <>
      <h2>{t(heroName(view.hero.kind))}</h2>
      <ul className={styles.gear}>
        {gearOf(view).map((item, index) => (
          <li key={index}>{t(item)}</li>
        ))}
        {view.hero.rewards.map((reward, index) => (
          <li key={`${reward} ${index}`}>
            <span aria-hidden>{icons[reward]}</span> {t(itemName(reward))}
          </li>
        ))}
      </ul>
      <h2>{t('legend.log')}</h2>
      <ol className={styles.log} reversed>
        {[...view.log].reverse().map((event, index) => (
          <li key={index}>{t(logLine(event))}</li>
        ))}
      </ol>
    </>
  );
}
