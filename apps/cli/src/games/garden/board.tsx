import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import {
  GATE,
  noteOf,
  pictureOf,
  steer,
  type Cursor,
  type CursorKey,
  type GardenEvent,
  type GardenMove,
  type GardenView,
} from '@parlour/core/garden';
import {
  digitOf,
  Lines,
  Panel,
  useKeyHints,
  useKeys,
  type BoardProps,
  type Key,
  type KeyHint,
} from '../../kit/index.ts';
import { drawKennel } from './kennel.ts';
import { drawColumns, drawRow } from './lawn.ts';

// prettier-ignore
const KEYS: Readonly<Record<string, CursorKey>> = {
  up: 'up', down: 'down', left: 'left', right: 'right', home: 'home', end: 'end',
  wheelUp: 'up', wheelDown: 'down',
  enter: 'step', ' ': 'step', f: 'flag', backspace: 'cancel',
};

const KENNEL_COLUMNS = 24;

function nameKey(key: Key): CursorKey | undefined {
  return digitOf(key) ?? KEYS[key.name === 'character' ? key.text.toLowerCase() : key.name];
}

export function Board(props: BoardProps<GardenView, GardenMove, GardenEvent>): ReactNode {
  const { frame, match, map, marks, size, t } = props;
  const { view, hint } = frame;
  const [cursor, setCursor] = useState<Cursor>(view.steps.at(-1) ?? GATE);
  const rows = pictureOf(frame, { map, marks });
  const columns = rows[0] ?? [];

  const flagKey: KeyHint[] = view.mode === 'sniff' ? [['F', t('garden.keys.flag')]] : [];
  useKeyHints([
    ['←↑↓→', t('garden.keys.move')],
    ['Enter', t(view.toHide === undefined ? 'garden.keys.step' : 'night.garden.key')],
    ...flagKey,
  ]);
  function act(from: Cursor, key: CursorKey): void {
    const steered = steer(view, from, key);
    setCursor(steered.cursor);
    if (steered.move) void match?.play(steered.move);
  }
  useKeys((key) => {
    if (key.name === 'paste') void match?.type(key.text);
    const named = key.name === 'escape' && cursor.awaitsColumn ? 'cancel' : nameKey(key);
    if (named === undefined) return false;
    act(cursor, named);
    return true;
  });

  const marked = match && !view.ending ? cursor : view.steps.at(-1);
  const lane = view.clearRow ?? marked?.row ?? 1;
  const roomy =
    size.rows >= 3 * rows.length + 3 && size.columns >= 8 * columns.length + 15 + KENNEL_COLUMNS;
  const look = { view, cursor: marks ? undefined : marked, lane, tight: size.compact, roomy, act };

  // A lawn that is taller than the window slides, to keep the cursor and any advice in sight.
  const fitting = Math.min(rows.length, size.rows - 1);
  const here = marked?.row ?? 1;
  const advised = hint?.move ?? marks?.better;
  const there = advised?.type === 'step' ? advised.row : lane;
  const middle = Math.abs(here - there) < fitting ? (here + there) / 2 : here;
  const top = Math.min(Math.max(0, Math.floor(middle - fitting / 2)), rows.length - fitting);
  const more = `${top > 0 ? '↑' : ' '}${top + fitting < rows.length ? '↓' : ''}`;
  const lawn = [
    drawColumns(columns, look, more),
    ...rows.slice(top, top + fitting).flatMap((tiles) => drawRow(tiles, look)),
  ];

  const note = t(noteOf(view, cursor, map !== undefined));
  const beside = size.compact ? size.columns - 3 * columns.length - 6 : KENNEL_COLUMNS;
  const gap = Math.min(size.compact ? 1 : 3, Math.max(0, beside - 4));
  const width = size.compact ? Math.min(beside - gap, KENNEL_COLUMNS) : beside;
  const kennel = drawKennel(frame, note, t, { columns: width, compact: size.compact });
  const Frame = size.compact ? Box : Panel;
  return (
    <Box columnGap={gap}>
      <Frame flexShrink={0} alignSelf="flex-start">
        <Lines lines={lawn} />
      </Frame>
      <Box width={width} marginTop={roomy ? rows.length : 0}>
        <Lines lines={kennel.slice(0, size.rows)} />
      </Box>
    </Box>
  );
}
