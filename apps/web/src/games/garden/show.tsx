import type { Actor, Translate } from '@parlour/core';
import type { Parts } from '@parlour/core/garden';
import type { CSSProperties, ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import { Crowd } from '../../kit/stage/crowd.tsx';
import type { Show, ShowProps } from '../../kit/stage/show.ts';
import { Tag } from '../../kit/stage/tag.tsx';
import { Dog, Tail } from './dog.tsx';
import { Footprints } from './footprints.tsx';
import styles from './show.module.css';
import { Thing } from './things.tsx';

/** Where progress is hidden, a boot waits at the gate of a lawn this wide. */
const UNTOLD = 6;

/** How far across a player is. The lane is no row of the lawn. */
function Lane({ actor, t }: { readonly actor: Actor<Parts>; readonly t: Translate }): ReactNode {
  const { figure, status, seat } = actor;
  const { done, goal } = figure ?? { done: status === 'done' ? UNTOLD : 0, goal: UNTOLD };
  const left = figure?.lives?.left;
  return (
    <li data-seat={seat} data-status={status}>
      <div className={styles.lane}>
        <div className={styles.who}>
          <Tag player={actor} t={t} />
        </div>
        <div className={styles.lawn} style={{ '--at': done / goal } as CSSProperties}>
          {Array.from({ length: goal }, (_, at) => (
            <span key={at}>
              <Thing key={`${at < done}`} name={at < done ? 'print' : 'grass'} />
            </span>
          ))}
          <div className={styles.walker}>
            <span key={`${done} ${left}`}>
              <Thing name={status === 'lost' ? 'poo' : 'boot'} />
              <Badge player={actor} />
            </span>
          </div>
        </div>
        <Thing name={status === 'won' ? 'cake' : 'door'} />
        {left !== undefined && (
          <p key={left} className={styles.hearts}>
            <Thing name={left > 0 ? 'heart' : 'poo'} />
            <b>{left || ''}</b>
          </p>
        )}
      </div>
    </li>
  );
}

function Field({ cast, t }: ShowProps<Parts>): ReactNode {
  return (
    <Crowd shape={cast.length > 8 ? 9 : 7} tallest={9}>
      {cast.map((actor) => (
        <Lane key={actor.seat} {...{ actor, t }} />
      ))}
    </Crowd>
  );
}

const MOODS = { bad: 'smug', good: 'watching', plain: 'innocent' } as const;

function Headline({ scene: { poos }, call, t }: ShowProps<Parts>): ReactNode {
  return (
    <div className={styles.headline}>
      <svg viewBox="0 0 110 100">
        <Tail />
        <Dog mood={MOODS[call?.mood ?? 'plain']} />
      </svg>
      <h2>
        <Thing name="poo" />
        {t('stage.garden.poos', { poos })}
      </h2>
    </div>
  );
}

const HEDGE = Array.from({ length: 24 }, (_, at) => `q10-${9 + ((at * 7) % 6)} 20 0`).join('');

function Scenery(): ReactNode {
  return (
    <svg viewBox="0 0 480 230" preserveAspectRatio="xMidYMin slice">
      <path d="M0 0h480v50H0z" fill="#c4e6f5" />
      <circle cx="372" cy="20" r="12" fill="#f9d556" />
      <path d={`M0 34${HEDGE}v12H0z`} fill="#35732f" />
      <path d="M0 43h480v200H0z" fill="#4c9236" />
    </svg>
  );
}

export const show: Show<Parts> = { Scenery, Headline, Field, Reveal: Footprints };
