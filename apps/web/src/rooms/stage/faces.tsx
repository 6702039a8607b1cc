import type { Actor, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import { Crowd } from '../../kit/stage/crowd.tsx';
import type { Show } from '../../kit/stage/show.ts';
import { Spot } from '../../kit/stage/spot.tsx';
import { Meter } from '../../kit/stage/tag.tsx';
import styles from './faces.module.css';

interface Props {
  readonly cast: readonly Actor[];
  readonly t: Translate;
}

/** Everybody's animal and name, with how far they have got if they are playing. */
export function Faces({ cast, t }: Props): ReactNode {
  return (
    <Crowd shape={1.3} tallest={13}>
      {cast.map((player) => {
        const { seat, status, progress } = player;
        const isOn = status === 'playing' && progress !== undefined;
        return (
          <Spot
            key={seat}
            shape={1}
            foot={isOn && <Meter done={progress} goal={100} />}
            {...{ player, t }}
          >
            <span className={styles.face}>
              <Badge player={player} />
            </span>
          </Spot>
        );
      })}
    </Crowd>
  );
}

/** For a game that has no show of its own. */
export const plainShow: Show = { Scenery: () => <div className={styles.wall} />, Field: Faces };

/** One player schemes in the spotlight, while the others wait. */
export function Setting({ setter, cast, t }: Props & { readonly setter?: Actor }): ReactNode {
  return (
    <div className={styles.setting}>
      <Crowd shape={1}>
        {(setter ? [setter] : []).map((player) => (
          <Spot key={player.seat} shape={1.2} {...{ player, t }}>
            <span className={styles.schemer}>
              <Badge player={player} />
              <p>
                <i />
                <i />
                <i />
              </p>
            </span>
          </Spot>
        ))}
      </Crowd>
      <Faces {...{ cast, t }} />
    </div>
  );
}
