import type { Visitor } from '@parlour/core/spell';
import { useState, type CSSProperties, type ReactNode } from 'react';
import type { BlockProps } from '../../../kit/feature.ts';
import { useSay } from '../../../platform/sound/use-say.ts';
import { Bee, INK } from '../bee.tsx';
import { Hills, Sky, spread } from './land.tsx';
import { PlantDrawing } from './plant.tsx';
import styles from './scene.module.css';
import { VISITORS } from './visitors.tsx';

/** The latest words stand in front. Those before them are on the hills behind. */
const IN_FRONT = 55;

const standing = (x: number, y: number, size: number) =>
  ({ left: `${x}%`, top: `${y}%`, zIndex: Math.round(y), '--size': size }) as CSSProperties;

function Guest({ name }: { readonly name: Visitor }): ReactNode {
  const { at, size, drawing } = VISITORS[name];
  return (
    <span className={styles.thing} data-visitor={name} style={standing(...at, size)}>
      <svg viewBox="0 0 100 100" fill="none" strokeLinecap="round" strokeLinejoin="round">
        <g stroke={INK} strokeWidth="2">
          {drawing}
        </g>
      </svg>
    </span>
  );
}

/** A touch on a plant shows and says its word. The page for grown-ups has the same words as text. */
export function Scene({ block }: BlockProps<'meadow'>): ReactNode {
  const { plants, visitors, lang } = block;
  const [touched, setTouched] = useState<string>();
  const say = useSay();
  const first = Math.max(0, plants.length - IN_FRONT);
  const behind = plants
    .slice(0, first)
    .filter(({ stage }) => stage === 'flower' || stage === 'bud');
  // A few plants have the room to be large.
  const size = 15 - (5.5 * (plants.length - first)) / IN_FRONT;
  function touch(word: string): void {
    setTouched(word);
    say({ parts: [word], lang });
  }
  return (
    <div className={styles.scene} aria-hidden="true">
      <Sky />
      {visitors.includes('rainbow') && <Guest name="rainbow" />}
      <Hills far={behind.length} />
      {visitors.map((name) => name !== 'rainbow' && <Guest key={name} name={name} />)}
      {plants.slice(first).map((plant, at) => {
        const [x, depth] = spread(first + at);
        return (
          <span
            key={plant.word}
            className={`${styles.thing} ${styles.plant}`}
            data-stage={plant.stage}
            data-fresh={plant.isFresh || undefined}
            data-touched={plant.word === touched || undefined}
            style={standing(6 + 88 * x, 66 + 31 * depth, size * (0.7 + 0.45 * depth))}
            onClick={() => touch(plant.word)}
          >
            <PlantDrawing plant={plant} />
            {plant.word === touched && (
              <b
                lang={lang}
                translate="no"
                style={{ translate: `${-100 * x}%`, left: `${100 * x}%` }}
              >
                {plant.word}
              </b>
            )}
          </span>
        );
      })}
      <svg className={styles.bumble} viewBox="-50 0 154 100">
        <path d="M0 66q-18 16-30 4t-18 10" />
        <Bee mood={plants.some(({ isFresh }) => isFresh) ? 'glad' : 'calm'} />
      </svg>
    </div>
  );
}
