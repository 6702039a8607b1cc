import type { Actor, Translate } from '@parlour/core';
import type { Parts } from '@parlour/core/spell';
import type { CSSProperties, ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import { Crowd } from '../../kit/stage/crowd.tsx';
import type { RevealProps, Show, ShowProps } from '../../kit/stage/show.ts';
import { Spot } from '../../kit/stage/spot.tsx';
import { Bee, HONEY, INK } from './bee.tsx';
import styles from './show.module.css';

const JAR = 'M30 24v6Q14 34 14 50v36q0 12 12 12h48q12 0 12-12V50q0-16-16-20v-6z';
const CELL = 'l13 7.5v15l-13 7.5-13-7.5v-15z';

/** A jar fills by a spoonful for each word, and has its lid on once the player has finished. */
function Jar({ actor, t }: { readonly actor: Actor<Parts>; readonly t: Translate }): ReactNode {
  const { figure, status, seat } = actor;
  const isOver = status !== 'playing' && status !== 'waiting';
  const full = figure ? figure.done / figure.goal : Number(isOver);
  const level = { '--full': full, '--seat': seat } as CSSProperties;
  return (
    <Spot shape={1.1} player={actor} t={t}>
      <div className={styles.jar} style={level}>
        <svg viewBox="0 0 100 100">
          <path d={JAR} fill="#f4fdffcc" />
        </svg>
        <svg className={styles.honey} viewBox="0 0 100 100">
          <path d={JAR} fill="#f6b02c" />
        </svg>
        <svg viewBox="0 0 100 100">
          <g stroke={INK} strokeWidth="2.5" strokeLinejoin="round" strokeLinecap="round">
            <path d={JAR} fill="none" />
            <path d="M21 50v16" stroke="#fff" strokeWidth="3.5" />
            {isOver ? (
              <g className={styles.lid}>
                <path d="M28 13h44l3 11 9 12-14-3-7 6-13-5-13 5-7-6-14 3 9-12z" fill="#ec6a55" />
                <path d="M38 18h.1M52 17h.1M64 19h.1M33 30h.1M50 29h.1M67 29h.1" stroke="#fff" />
                <path d="M25 24h50" stroke="#fff3d6" />
              </g>
            ) : (
              <rect x="26" y="20" width="48" height="7" rx="3.5" fill="#e4f6fb" />
            )}
          </g>
        </svg>
        <Badge player={actor} />
        {!isOver && (
          <div className={styles.bee}>
            <svg key={figure?.done} viewBox="0 0 104 100">
              <Bee mood={full > 0 ? 'glad' : 'calm'} />
            </svg>
          </div>
        )}
      </div>
    </Spot>
  );
}

function Field({ cast, t }: ShowProps<Parts>): ReactNode {
  return (
    <Crowd shape={1}>
      {cast.map((actor) => (
        <Jar key={actor.seat} {...{ actor, t }} />
      ))}
    </Crowd>
  );
}

function Headline({ cast, scene: { words }, t }: ShowProps<Parts>): ReactNode {
  const stars = cast.reduce((sum, { figure }) => sum + (figure?.stars ?? 0), 0);
  return (
    <h2 className={styles.headline}>
      {stars > 0 ? t('stage.spell.stars', { stars }) : t('stage.spell.words', { words })}
    </h2>
  );
}

/** Each word, filled with honey as far as the room had it right at the first try. */
function Reveal({ reveal: { words, lang }, beat, cast }: RevealProps<Parts>): ReactNode {
  const spellers = cast.filter(({ trace }) => trace);
  return (
    <Crowd shape={4} tallest={6}>
      {words.map((word, at) => {
        const right = spellers.filter(({ trace }) => trace?.includes(at)).length;
        const share = right / Math.max(1, spellers.length);
        const sizes = { '--share': share, '--letters': word.length } as CSSProperties;
        return (
          <li key={at}>
            {at < beat && (
              <p className={styles.word} style={sizes} data-word="">
                <b lang={lang} translate="no">
                  {word}
                </b>
                {spellers.length > 0 && <small dir="ltr">{`${right}/${spellers.length}`}</small>}
              </p>
            )}
          </li>
        );
      })}
    </Crowd>
  );
}

const COMB = [0, 1, 2, 3, 4]
  .flatMap((row) =>
    Array.from({ length: 5 - row }, (_, at) => {
      const x = at * 26 + (row % 2) * 13 - 6;
      return `M${x} ${row * 22.5 - 8}${CELL}M${480 - x} ${row * 22.5 - 8}${CELL}`;
    }),
  )
  .join('');
const FLOWER = 'M-4-4a5 5 0 1 1 8 0 5 5 0 1 1 0 8 5 5 0 1 1-8 0 5 5 0 1 1 0-8z';
const PETALS = ['#ec6a55', '#fffcf4', '#b48ae6'];

function Scenery(): ReactNode {
  return (
    <svg viewBox="0 0 480 230" preserveAspectRatio="xMidYMax slice">
      <path d="M0 0h480v230H0z" fill="#b5e8dc" />
      <path d={COMB} fill="#e6f0b8" stroke="#b5e8dc" strokeWidth="2.5" />
      <path d="M0 170q120-36 250-6t230-12v80H0z" fill="#a3d9a0" />
      <path d="M0 200q120-20 244-4t236-6v44H0z" fill="#86c373" />
      {[14, 46, 80, 404, 436, 466].map((x, at) => (
        <g key={x} transform={`translate(${x} ${213 + (at % 2) * 7}) scale(.7)`} stroke={INK}>
          <path d="M0 6v22" />
          <path d={FLOWER} fill={PETALS[at % PETALS.length]} />
          <circle r="3.5" fill={HONEY} />
        </g>
      ))}
    </svg>
  );
}

export const show: Show<Parts> = { Scenery, Headline, Field, Reveal };
