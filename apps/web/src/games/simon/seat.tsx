import type { Translate } from '@parlour/core';
import { keyOf, padName, PADS, type Lights, type Toy, type View } from '@parlour/core/simon';
import type { ReactNode } from 'react';
import { PadButton } from './pad-button.tsx';
import { Casing, Face, type Mood } from './parts.tsx';
import { Plate } from './plate.tsx';
import layout from './screen.module.css';
import styles from './toy.module.css';

const MOODS: Record<Toy['turn'], Mood> = {
  ready: 'listening',
  paused: 'dozing',
  simon: 'humming',
  yours: 'listening',
  done: 'glad',
  won: 'glad',
  out: 'sorry',
};

interface Props {
  readonly seat: number;
  readonly toy: Toy;
  readonly view: View;
  readonly lights: Lights;
  readonly t: Translate;
}

/** One player's toy, and the plate that goes with it. */
export function Seat({ seat, toy, view, lights, t }: Props): ReactNode {
  const players = view.seats.length;
  const share = toy.turn === 'yours' ? (toy.countdown?.share ?? 1) : 0;
  return (
    <div
      className={layout.seat}
      role="group"
      aria-label={players > 1 ? t('simon.player', { player: seat + 1 }) : t('games.simon.title')}
      data-seat={seat}
      data-turn={toy.turn}
    >
      <Plate {...{ seat, toy, view, t }} />
      <div className={styles.mat}>
        <div className={styles.toy}>
          <svg className={styles.casing} viewBox="-100 -100 200 200" aria-hidden="true">
            <Casing />
          </svg>
          {PADS.map((pad) => (
            <PadButton
              key={pad}
              {...{ pad, toy }}
              label={t(padName(pad))}
              keyName={keyOf(players, seat, pad)}
              onPress={() => lights.press(seat, pad)}
            />
          ))}
          <svg
            className={styles.hub}
            viewBox="-36 -36 72 72"
            aria-hidden="true"
            onClick={lights.start}
          >
            <circle r="33" fill="none" stroke="#4a3968" strokeWidth="4" />
            <circle
              className={styles.fuse}
              r="33"
              pathLength="1"
              strokeDashoffset={1 - share}
              data-low={share <= 0.3}
            />
            <Face mood={toy.turn === 'simon' && toy.lit ? 'singing' : MOODS[toy.turn]} />
          </svg>
        </div>
      </div>
    </div>
  );
}
