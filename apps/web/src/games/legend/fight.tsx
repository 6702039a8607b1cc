import { abilitiesOf, foeName, heroName, intentOf, type LegendEvent } from '@parlour/core/legend';
import type { ReactNode } from 'react';
import { Art } from './art.tsx';
import styles from './fight.module.css';
import { Bar, Foe, MoveButton, type SceneProps } from './parts.tsx';

const WARNINGS = { attack: '👊', big: '💥', piercing: '🔥', guard: '🛡️', open: '🎯' };
const ICONS: Readonly<Record<string, string>> = {
  light: '🗡️',
  heavy: '⚔️',
  defend: '🛡️',
  heal: '🧪',
  special: '✨',
};

/** The numbers that float up from each fighter after a round. */
function changesOf(events: readonly LegendEvent[]): Record<'hero' | 'enemy', number[]> {
  const [hero, enemy]: [number[], number[]] = [[], []];
  for (const event of events) {
    if (event.type === 'attacked') enemy.push(-event.damage);
    else if (event.type === 'pricked' || event.type === 'splashed') enemy.push(-event.amount);
    else if (event.type === 'drained') enemy.push(event.amount);
    else if (event.type === 'struck') hero.push(-event.damage);
    else if (event.type === 'strained' || event.type === 'spiked') hero.push(-event.amount);
    else if (event.type === 'healed' || event.type === 'hatched') hero.push(event.amount);
  }
  return { hero, enemy };
}

function Changes({ amounts }: { readonly amounts: number[] }): ReactNode {
  return (
    <span className={styles.changes} aria-hidden>
      {amounts.map((amount, index) => (
        <b key={index} data-gain={amount > 0}>
          {amount > 0 ? `+${amount}` : `−${-amount}`}
        </b>
      ))}
    </span>
  );
}

export function Fight(scene: SceneProps): ReactNode {
  const { view, events, menu, t } = scene;
  const { hero, enemy, threat } = view;
  const intent = intentOf(view);
  if (!enemy || !threat || !intent) return null;
  const changes = changesOf(events);
  const did = (type: LegendEvent['type']): boolean => events.some((event) => event.type === type);
  const note = threat.fury
    ? t('legend.fury', { n: threat.fury })
    : hero.ambush && t('legend.ambush');

  return (
    <div className={styles.fight} data-odd={enemy.round % 2 === 1}>
      <div
        className={styles.arena}
        dir="ltr"
        data-hot={enemy.kind === 'dragon' ? enemy.phase : undefined}
      >
        <Art of={view.spot} className={styles.backdrop} />
        <p className={styles.ability} dir="auto">
          {t(abilitiesOf(view, enemy))}
        </p>
        {note && (
          <span className={styles.note} dir="auto">
            {note}
          </span>
        )}
        <div className={styles.side}>
          <div
            className={styles.hero}
            data-lunges={did('attacked')}
            data-unseen={hero.ambush && hero.kind === 'assassin'}
          >
            <Art of={hero.kind} />
            <Changes key={enemy.round} amounts={changes.hero} />
          </div>
          <b>{t(heroName(hero.kind))}</b>
          <Bar label={t('legend.hp')} value={hero.hp} most={hero.maxHp} />
        </div>
        <div className={styles.side}>
          <div className={styles.enemy} data-lunges={did('struck') || did('dodged')}>
            <Foe of={enemy} />
            <Changes key={enemy.round} amounts={changes.enemy} />
          </div>
          <b>{t(foeName(enemy))}</b>
          <Bar label={t('legend.hp')} value={enemy.hp} most={enemy.maxHp} />
        </div>
      </div>
      <p className={styles.intent} data-kind={threat.kind}>
        <span aria-hidden>{WARNINGS[threat.kind]}</span>
        <span>
          <b>{t('legend.next', { name: intent.name })}</b> {t(intent.meaning)}
        </span>
      </p>
      <div className={styles.actions}>
        {menu.map((item) => (
          <MoveButton
            key={item.typed}
            scene={scene}
            item={item}
            className={`button ${styles.action}`}
          >
            <span className={styles.icon} aria-hidden>
              {ICONS[item.typed]}
            </span>
            <b>{t(item.name)}</b>
            <small key={t(item.detail)}>{t(item.detail)}</small>
            <small key={JSON.stringify([item.cost, item.blocked])} className={styles.cost}>
              {item.blocked && <span aria-hidden>🚫 </span>}
              {item.cost && t(item.cost)}
            </small>
          </MoveButton>
        ))}
      </div>
    </div>
  );
}
