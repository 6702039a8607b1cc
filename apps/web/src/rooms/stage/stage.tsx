import type { Actor, Stage as Shown, Translate } from '@parlour/core';
import { useSyncExternalStore, type CSSProperties, type ReactNode } from 'react';
import type { BlockProps } from '../../kit/feature.ts';
import { Badge } from '../../kit/stage/badge.tsx';
import type { Foe, Show } from '../../kit/stage/show.ts';
import { useSize } from '../../kit/stage/use-size.ts';
import { useMedia } from '../../kit/use-media.ts';
import { Battle, Health } from './battle.tsx';
import { CallOut } from './call-out.tsx';
import { Clock } from './clock.tsx';
import { Faces, plainShow, Setting } from './faces.tsx';
import { useInSight } from './in-sight.ts';
import { Results } from './results.tsx';
import styles from './stage.module.css';

interface Props extends BlockProps<'stage'> {
  readonly show: Show;
  readonly foe?: Foe;
}

/** A stage that is narrower than this is a phone's, whose page has the standings under it. */
const NARROW = 760;
/** With more in sight than this, each place is narrow, and a name takes two lines. */
const CROWD = 16;

function SetBy({ setter, t }: { readonly setter: Actor; readonly t: Translate }): ReactNode {
  return (
    <p className={styles.setter}>
      <Badge player={setter} />
      <span translate="no">{t('stage.set-by', { name: setter.name })}</span>
      {!!setter.points && <b dir="ltr">+{setter.points}</b>}
    </p>
  );
}

/** The page says all of this in words too, so a screen reader passes over it. */
export function Stage({ block, t, show, foe }: Props): ReactNode {
  const { options, stage: live } = block;
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const moving = useSyncExternalStore(live.subscribe, live.getSnapshot);
  const isStill = useMedia('(prefers-reduced-motion: reduce)') && moving.act === 'reveal';
  const stage: Shown = isStill ? { ...moving, beat: Infinity, act: 'table' } : moving;
  const { phase, scene, reveal, own, beat, act, call, tally, setter, clock, dragon } = stage;
  const isNarrow = width < NARROW;
  const unit = isNarrow ? width / 30 : Math.min(width / 80, height / 36);
  const cast = useInSight(stage.cast, isNarrow);
  const ofAll = { scene, cast: stage.cast, call, options, t };
  const { Headline, Field, Reveal } = show;
  const { Scenery } = act === 'finale' && stage.awards ? plainShow : (foe ?? show);
  const isSet = scene !== undefined || show === plainShow;
  const isOver = phase === 'results';

  function main(): ReactNode {
    const told = reveal && Reveal ? <Reveal {...ofAll} {...{ reveal, beat }} /> : undefined;
    // A game whose own ending is the Dragon's would put a second one on the stage.
    if (foe && dragon)
      return (
        <Battle
          {...{ foe, dragon, cast, t }}
          told={show.isOfTheFoe ? undefined : told}
          hasHealth={isOver}
        />
      );
    if (phase === 'lobby') return <Faces {...{ cast, t }} />;
    if (phase === 'setting') return <Setting {...{ setter, cast, t }} />;
    const field = isSet && cast.length > 0 && <Field {...ofAll} cast={cast} />;
    if (own && Reveal && isSet)
      return (
        <div className={styles.own}>
          <div>
            <Reveal {...ofAll} reveal={own} beat={Infinity} />
          </div>
          <div>{field}</div>
        </div>
      );
    if (!isOver) return field;
    return <Results {...{ stage, cast, isNarrow, t }}>{told ?? field}</Results>;
  }

  function headline(): ReactNode {
    if (phase !== 'playing') return undefined;
    return dragon ? <Health {...{ dragon, t }} /> : isSet && Headline && <Headline {...ofAll} />;
  }

  return (
    <div
      ref={box}
      className={styles.stage}
      style={{ '--unit': `${unit}px` } as CSSProperties}
      data-stage={phase}
      data-act={isOver ? act : undefined}
      data-narrow={isNarrow}
      data-crowd={cast.length > CROWD}
      data-own={!!own}
      aria-hidden="true"
      onClick={live.skip}
    >
      <div className={styles.scenery}>
        <Scenery />
      </div>
      {!isOver && (
        <div className={styles.head}>
          <div>
            {tally && <p className={styles.tally}>{t(tally)}</p>}
            {setter && phase === 'playing' && <SetBy {...{ setter, t }} />}
          </div>
          <div>{headline()}</div>
          <div>{clock && <Clock {...clock} />}</div>
        </div>
      )}
      <div className={styles.main}>{main()}</div>
      {(!isOver || call) && (
        <CallOut call={isOver && act === 'reveal' ? undefined : call} t={t}>
          {isOver && clock && <Clock {...clock} />}
        </CallOut>
      )}
    </div>
  );
}
