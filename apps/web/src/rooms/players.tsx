import { msg, type RoomPlayer, type Translate } from '@parlour/core';
import type { CSSProperties, ReactNode } from 'react';
import type { BlockProps } from '../kit/feature.ts';
import { Confetti } from '../shell/play/confetti.tsx';
import { Badge } from '../kit/stage/badge.tsx';
import styles from './players.module.css';

interface Props {
  readonly players: readonly RoomPlayer[];
  readonly t: Translate;
}

const nameOf = ({ name, isYou }: RoomPlayer, t: Translate): string =>
  t(isYou ? msg('room.you', { name }) : name);

function Names({ players, t }: Props): ReactNode {
  return (
    <section>
      <h2 className={styles.count} aria-live="polite">
        {t('room.players', { count: players.length })}
      </h2>
      <ul className={styles.names}>
        {players.map((player) => (
          <li key={player.seat} data-you={player.isYou} data-away={player.isAway}>
            <Badge player={player} />
            <span translate="no">{nameOf(player, t)}</span>
            {player.isAway && <small>{t(player.state)}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** More who share a step would crowd it on a phone. */
const MOST_ON_A_STEP = 3;

/** The list below says the same, so a screen reader passes over this. */
function Podium({ players, t }: Props): ReactNode {
  if (!players[0]?.total) return null;
  return (
    <div className={styles.podium} aria-hidden="true">
      {[1, 2, 3].map((place) => {
        const all = players.filter((player) => player.place === place && player.total);
        const shown = all.slice(0, MOST_ON_A_STEP);
        const more = all.length > shown.length ? ` +${all.length - shown.length}` : '';
        return (
          all.length > 0 && (
            <div key={place} data-place={place} data-shared={all.length > 1}>
              <span className={styles.step}>
                {shown.map((player) => (
                  <Badge key={player.seat} player={player} />
                ))}
              </span>
              <span translate="no">{shown.map(({ name }) => t(name)).join(' · ') + more}</span>
              <b>{place}</b>
            </div>
          )
        );
      })}
      <Confetti />
    </div>
  );
}

function Standings({ players, t }: Props): ReactNode {
  return (
    <ol
      className={styles.standings}
      data-many={players.length > 8}
      aria-label={t('room.standings')}
    >
      {players.map((player) => {
        const {
          seat,
          place,
          total,
          evening = total,
          points,
          progress = 0,
          mark,
          isYou,
          state,
        } = player;
        return (
          <li
            key={seat}
            data-you={isYou}
            data-status={mark}
            style={{ '--progress': `${progress}%` } as CSSProperties}
          >
            {players[0]?.place !== undefined && <b className={styles.place}>{place}</b>}
            <Badge player={player} />
            <span className={styles.who}>
              <span translate="no">{nameOf(player, t)}</span>
              <small>
                {t(state)}
                {!!evening && evening !== total && ` · ${t('stage.evening', { points: evening })}`}
              </small>
            </span>
            {total !== undefined && (
              <span
                className={styles.score}
                role="img"
                aria-label={t('room.points', { count: total })}
              >
                {!!points && points !== total && <small dir="ltr">+{points}</small>}
                <b>{total}</b>
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function Players({ block: { layout, players }, t }: BlockProps<'players'>): ReactNode {
  if (layout === 'names') return <Names {...{ players, t }} />;
  return (
    <>
      {layout === 'podium' && <Podium {...{ players, t }} />}
      <Standings {...{ players, t }} />
    </>
  );
}
