import {
  GATE,
  noteOf,
  pictureOf,
  press,
  steer,
  type Cursor,
  type CursorKey,
  type GardenEvent,
  type GardenMove,
  type GardenView,
  type Square,
} from '@parlour/core/garden';
import { useCallback, useMemo, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { digitOf } from '../../kit/digits.ts';
import type { GameScreenProps } from '../../kit/game-screen.ts';
import { useKeys } from '../../kit/use-keys.ts';
import { Lawn } from './lawn.tsx';
import { Porch } from './porch.tsx';
import styles from './screen.module.css';
import { Thing } from './things.tsx';

const KEYS: Readonly<Record<string, CursorKey>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Home: 'home',
  End: 'end',
  Backspace: 'cancel',
  Enter: 'step',
  ' ': 'step',
};

/** F is also known by its place, for keyboards that have no such letter. */
function nameKey({ key, code }: KeyboardEvent): CursorKey | undefined {
  return /^f$/i.test(key) || (code === 'KeyF' && !/^[a-z]$/i.test(key)) ? 'flag' : KEYS[key];
}

export function Screen(props: GameScreenProps<GardenView, GardenMove, GardenEvent>): ReactNode {
  const { frame, match, map, marks, t } = props;
  const { view } = frame;
  const scene = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Cursor>(view.steps.at(-1) ?? GATE);
  const [flagging, setFlagging] = useState(false);
  const playable = match !== undefined && frame.status === 'playing';
  const rows = useMemo(() => pictureOf(frame, { map, marks }), [frame, map, marks]);

  function onPress(square: Square, flag: boolean): void {
    setCursor(square);
    if (playable) void match.play(press(view, square, flag || flagging));
  }

  const onFocus = useCallback((square: Square) => {
    setCursor((now) => (square.row === now.row && square.column === now.column ? now : square));
  }, []);

  useKeys((event) => {
    const key = digitOf(event) ?? nameKey(event);
    if (key === undefined || !match) return false;
    // The cursor is the focused tile. With none, Enter or F would act on a tile that nobody chose.
    const isShown = document.activeElement?.closest('[role="grid"]');
    const acts = key === 'step' || key === 'flag';
    const steered = steer(view, cursor, acts && !isShown ? 'cancel' : key, flagging);
    if (steered.move && !playable) return false;
    // Drawn at once, so that the focus can follow and a quick next key starts from there.
    flushSync(() => setCursor(steered.cursor));
    scene.current?.querySelector<HTMLElement>('[role="grid"] [tabindex="0"]')?.focus();
    if (steered.move && !event.repeat) void match.play(steered.move);
    return true;
  });

  const size = { '--rows': rows.length, '--columns': rows[0]?.length } as CSSProperties;
  const hasTools = playable && view.mode === 'sniff';
  return (
    <div
      ref={scene}
      className={styles.scene}
      style={size}
      data-playable={playable}
      data-tools={hasTools || undefined}
    >
      <Porch frame={frame} note={t(noteOf(view, cursor, map !== undefined))} t={t} />
      <Lawn {...{ view, rows, cursor, playable, t, onPress, onFocus }} />
      {hasTools && (
        <div className={styles.tools}>
          {[false, true].map((flag) => (
            <button
              key={String(flag)}
              className={flag === flagging ? 'button primary' : 'button'}
              aria-pressed={flag === flagging}
              onClick={() => setFlagging(flag)}
            >
              <Thing name={flag ? 'flag' : 'boot'} />
              {t(flag ? 'garden.flagging' : 'garden.stepping')}
              {flag && <kbd aria-hidden="true">F</kbd>}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
