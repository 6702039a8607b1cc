import type { Actor } from '@parlour/core';
import { PADS, type Pad, type Parts } from '@parlour/core/simon';
import type { CSSProperties, ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import { Crowd } from '../../kit/stage/crowd.tsx';
import type { RevealProps, Show, ShowProps } from '../../kit/stage/show.ts';
import { Spot } from '../../kit/stage/spot.tsx';
import { Meter } from '../../kit/stage/tag.tsx';
import { Casing, Face, LOOKS, PadFace, Token, type Mood } from './parts.tsx';
import styles from './show.module.css';

function Toy({ mood, lit }: { readonly mood: Mood; readonly lit?: Pad }): ReactNode {
  return (
    <svg className={styles.toy} viewBox="-102 -102 204 210" data-lit={lit}>
      <Casing />
      {PADS.map((pad) => (
        <PadFace key={pad} pad={pad} lit={pad === lit} />
      ))}
      <Face mood={mood} />
    </svg>
  );
}

const MOODS = { bad: 'sorry', good: 'glad', plain: 'listening' } as const;

/** The toy stays dark, since a player who looked up could copy it. Whoever is in has a spotlight. */
function Field({ cast, scene: { level }, call, t }: ShowProps<Parts>): ReactNode {
  function singer(actor: Actor<Parts>): ReactNode {
    const { figure, status, seat } = actor;
    const steps = figure && (figure.done >= level ? level : figure.steps);
    const foot =
      status === 'playing'
        ? steps !== undefined && <Meter done={steps} goal={level} />
        : figure && (
            <small className={styles.reached}>
              {t('stage.simon.level', { level: figure.done + Number(status !== 'won') })}
            </small>
          );
    return (
      <Spot key={seat} shape={1.1} player={actor} {...{ foot, t }}>
        <div className={styles.singer} style={{ '--seat': seat } as CSSProperties}>
          <Badge key={steps} player={actor} />
        </div>
      </Spot>
    );
  }
  const wing = (side: number): ReactNode => (
    <Crowd shape={1.15} tallest={15}>
      {cast.filter((_, at) => at % 2 === side).map(singer)}
    </Crowd>
  );
  return (
    <div
      className={styles.field}
      style={{ '--toy': `${cast.length > 12 ? 19 : 32}%` } as CSSProperties}
    >
      {wing(0)}
      <Toy mood={MOODS[call?.mood ?? 'plain']} />
      {wing(1)}
    </div>
  );
}

function Headline({ scene: { level }, cast, t }: ShowProps<Parts>): ReactNode {
  const count = cast.filter(({ status }) => status === 'playing').length;
  return (
    <h2 className={styles.headline}>
      <b key={level}>{t('stage.simon.level', { level })}</b>
      {t('stage.simon.in', { count })}
    </h2>
  );
}

function Reveal({ reveal: tune, beat }: RevealProps<Parts>): ReactNode {
  const lit = tune[beat - 1];
  return (
    <div className={styles.reveal}>
      <Toy key={beat} mood={lit ? 'singing' : 'glad'} lit={lit} />
      <div dir="ltr" data-tune="">
        <Crowd shape={1} tallest={5}>
          {tune.map((pad, at) => (
            <li key={at}>{at < beat && <Token pad={pad} />}</li>
          ))}
        </Crowd>
      </div>
    </div>
  );
}

const BEAMS = [40, 170, 310, 440];

function Scenery(): ReactNode {
  return (
    <svg viewBox="0 0 480 230" preserveAspectRatio="xMidYMax slice">
      <path d="M0 0h480v230H0z" fill="#2b1f47" />
      {PADS.map((pad, at) => (
        <path
          key={pad}
          d={`M${BEAMS[at]} -10L${130 + at * 20} 215h160z`}
          fill={LOOKS[pad].colours[2]}
          opacity="0.09"
        />
      ))}
      <path d="M0 200h480v30H0z" fill="#1c1430" />
      <ellipse cx="240" cy="204" rx="150" ry="13" fill="#6d55a3" opacity="0.45" />
    </svg>
  );
}

export const show: Show<Parts> = { Scenery, Headline, Field, Reveal };
