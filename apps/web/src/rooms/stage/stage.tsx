import type { Actor, Stage as Shown } from '@parlour/core';
import { useSyncExternalStore, type CSSProperties, type FC, type ReactNode } from 'react';
import type { BlockProps } from '../../kit/feature.ts';
import type { Show } from '../../kit/stage/show.ts';
import { useSize } from '../../kit/stage/use-size.ts';
import { useMedia } from '../../kit/use-media.ts';
import { lookOf } from '../../shell/looks.ts';
import { CallOut } from './call-out.tsx';
import { Faces, plainShow } from './faces.tsx';
import { Results } from './results.tsx';
import styles from './stage.module.css';

type Props = BlockProps<'stage'>;

/** A stage that is narrower than this is a phone's, whose page has the standings under it. */
const NARROW = 760;
const MOST_ON_A_PHONE = 6;

/** The player, and then those who are still playing, the furthest on first. */
function few(cast: readonly Actor[]): Actor[] {
  const interest = ({ isYou, status, progress = 0 }: Actor): number =>
    isYou ? Infinity : progress + (status === 'playing' ? 1000 : 0);
  const chosen = [...cast].sort((a, b) => interest(b) - interest(a)).slice(0, MOST_ON_A_PHONE);
  return cast.filter((actor) => chosen.includes(actor));
}

/** The page says all of this in words too, so a screen reader passes over it. */
function Stage({ block, t, show }: Props & { readonly show: Show }): ReactNode {
  const { game, options, stage: live } = block;
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const moving = useSyncExternalStore(live.subscribe, live.getSnapshot);
  const isStill = useMedia('(prefers-reduced-motion: reduce)');
  const stage: Shown = isStill ? { ...moving, beat: Infinity, act: 'table' } : moving;
  const { phase, scene, reveal, beat, call, tally } = stage;
  const isNarrow = width < NARROW;
  const unit = isNarrow ? width / 30 : Math.min(width / 80, height / 36);
  const cast = isNarrow && !reveal ? few(stage.cast) : stage.cast;
  const props = { scene, cast, call, options, t };
  const { Scenery, Headline, Field, Reveal } = show;
  const isSet = scene !== undefined || show === plainShow;
  const field = isSet && <Field {...props} />;

  return (
    <div
      ref={box}
      className={styles.stage}
      style={{ '--unit': `${unit}px` } as CSSProperties}
      data-stage={phase}
      data-show={game}
      data-narrow={isNarrow}
      aria-hidden="true"
      onClick={live.skip}
    >
      <div className={styles.scenery}>
        <Scenery />
      </div>
      {phase !== 'results' && (
        <div className={styles.head}>
          <p className={styles.tally}>{tally && t(tally)}</p>
          <div>{phase === 'playing' && isSet && Headline && <Headline {...props} />}</div>
        </div>
      )}
      <div className={styles.main}>
        {phase === 'lobby' && <Faces cast={cast} t={t} />}
        {phase === 'playing' && field}
        {phase === 'results' && (
          <Results {...{ stage, t }} hasTable={!isNarrow}>
            {reveal && Reveal ? <Reveal {...props} {...{ reveal, beat }} /> : field}
          </Results>
        )}
      </div>
      {phase !== 'results' && <CallOut call={call} t={t} />}
    </div>
  );
}

const stages = new Map<string, FC<Props>>();

/** A game's stage, with its show loaded. A show is only ever given the parts of its own game. */
export async function stageOf(game: string): Promise<FC<Props>> {
  const show = ((await lookOf(game).show?.())?.show ?? plainShow) as Show;
  const Staged = stages.get(game) ?? ((props: Props) => <Stage {...props} show={show} />);
  stages.set(game, Staged);
  return Staged;
}
