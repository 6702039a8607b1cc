import { icons } from '@parlour/content/art/legend-icons';
import { headingOf, itemName, logLine, spoilsOf, summaryOf } from '@parlour/core/legend';
import type { ReactNode } from 'react';
import { Scroller } from '../../kit/scroller.tsx';
import { Art } from './art.tsx';
import { MoveButton, type SceneProps } from './parts.tsx';
import styles from './spoils.module.css';

const FINDS: Readonly<Record<string, string>> = {
  key: '🔑',
  keyless: '🔒',
  looted: '🧪',
  healed: '💚',
  gift: '🎁',
};

export function Spoils(scene: SceneProps): ReactNode {
  const { view, menu, t } = scene;
  return (
    <div className={styles.spoils}>
      <div className={styles.news}>
        <Art of={view.hero.kind} className={styles.victor} />
        <Scroller className={styles.finds}>
          <ul>
            {spoilsOf(view).map((event) => (
              <li key={event.type} data-find={event.type}>
                <span aria-hidden>{FINDS[event.type]}</span> {t(logLine(event))}
              </li>
            ))}
          </ul>
        </Scroller>
      </div>
      <h2>{t(headingOf(view))}</h2>
      <div className={styles.prizes}>
        {menu.map((item) => (
          <MoveButton
            key={item.typed}
            scene={scene}
            item={item}
            className={`button ${styles.prize}`}
          >
            <span className={styles.icon} aria-hidden>
              {item.move.type === 'take' && icons[item.move.reward]}
            </span>
            <span>
              <b>{t(item.name)}</b>
              <small>{t(item.detail)}</small>
            </span>
          </MoveButton>
        ))}
      </div>
    </div>
  );
}

/** The run in figures, under whoever is left standing. */
export function Summary({ view, t }: SceneProps): ReactNode {
  const { hero, enemy, stage } = view;
  const standing = stage === 'lost' && hero.hp === 0 && enemy ? enemy.kind : hero.kind;
  return (
    <div className={styles.summary}>
      <div className={styles.tableau} data-stage={stage}>
        <Art of="castle" />
        <Art of={standing} className={styles.victor} />
        <Art of="cafe" />
      </div>
      <dl className={styles.figures}>
        {summaryOf(view).map(({ label, value }) => (
          <div key={label.id}>
            <dt>{t(label)}</dt>
            <dd>{t(value)}</dd>
          </div>
        ))}
      </dl>
      <p className={styles.haul}>
        {hero.rewards.map((reward, index) => (
          <span key={index} role="img" aria-label={t(itemName(reward))}>
            {icons[reward]}
          </span>
        ))}
      </p>
    </div>
  );
}
