import {
  createLights,
  padOfKey,
  toysAt,
  type Event,
  type Move,
  type View,
} from '@parlour/core/simon';
import { useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { clock } from '../../host/host.ts';
import { Panel, useKeyHints, useKeys, type BoardProps, type KeyHint } from '../../kit/index.ts';
import { Lines } from '../../screen/lines.tsx';
import { layOut } from './layout.ts';

export const marksRepeats = true;

export function Board({ frame, match, t, room, choose }: BoardProps<View, Move, Event>): ReactNode {
  const { view } = frame;
  const lights = useMemo(() => createLights(match, clock), [match]);
  const instant = useSyncExternalStore(lights.subscribe, lights.getSnapshot);

  const start: KeyHint[] = view.phase === 'ready' ? [['Enter', t('simon.key.start')]] : [];
  useKeyHints([...start, ['Backspace', t('simon.key.reset')]]);
  useKeys(({ name, text, repeat }) => {
    if (repeat || name === 'paste') return;
    const pressed = padOfKey(view.seats.length, text);
    if (pressed) lights.press(pressed.seat, pressed.pad);
    else if (name === 'enter' || text === ' ') lights.start();
    else if (name === 'backspace') choose('restart');
  });

  const toys = toysAt(frame, instant);
  const table = <Lines lines={layOut({ view, toys, t, room, live: match !== undefined })} />;
  return room.compact ? table : <Panel paddingX={toys.length > 2 ? 1 : 3}>{table}</Panel>;
}
