import type { Choice, Flow } from '@parlour/core';
import type { ReactNode } from 'react';
import type { BlockProps } from '../../kit/feature.ts';
import { Icon } from '../../kit/icon.tsx';
import { WordPicture } from '../../kit/word-picture.tsx';
import { choiceIcons } from '../../shell/menus/icons.ts';
import styles from './satchel.module.css';

interface WithFlow {
  readonly flow: Flow;
}

const PLAY = 'M8 5v14l11-7z';

const pressing = ({ id }: Choice, flow: Flow) => ({
  'data-choice': id,
  onClick: () => void flow.choose(id),
});

/** A pupil's picture and class, with the work that is set for them. */
export function Satchel({ block, flow, t }: BlockProps<'satchel'> & WithFlow): ReactNode {
  const { owner, work } = block;
  return (
    <section
      className={`card ${styles.satchel}`}
      aria-label={t(owner.label)}
      data-few={work.length < 2}
    >
      <button className={`button quiet ${styles.owner}`} {...pressing(owner, flow)}>
        <WordPicture picture={owner.icon ?? ''} className={styles.face} />
        <span>
          <strong>{t(owner.label)}</strong> {owner.detail && <em>{t(owner.detail)}</em>}
        </span>
        <Icon path="m9 5 7 7-7 7" />
      </button>
      {work.map((choice) => (
        <button
          key={choice.id}
          className={`button ${choice.role === 'primary' ? 'primary' : ''} ${styles.work}`}
          data-stage={choice.kind}
          {...pressing(choice, flow)}
        >
          <Icon path={choiceIcons[choice.kind ?? ''] ?? PLAY} />
          <span>
            <strong>{t(choice.label)}</strong> {choice.detail && <em>{t(choice.detail)}</em>}
          </span>{' '}
          {choice.value && <b>{t(choice.value)}</b>}
        </button>
      ))}
    </section>
  );
}

export function Pegs({ block, flow, t }: BlockProps<'pegs'> & WithFlow): ReactNode {
  return (
    <div className={styles.pegs} role="group" aria-label={t('players.title')}>
      {block.pegs.map((choice) => (
        <button
          key={choice.id}
          className={`button ${styles.peg}`}
          data-role={choice.role}
          {...pressing(choice, flow)}
        >
          <WordPicture picture={choice.icon ?? ''} className={styles.face} />
          <span>{t(choice.label)}</span>
        </button>
      ))}
    </div>
  );
}

export function Portrait({ block }: BlockProps<'portrait'>): ReactNode {
  return (
    <div className={styles.portrait}>
      <WordPicture picture={block.picture} />
    </div>
  );
}
