import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import {
  menuOf,
  type LegendEvent,
  type LegendMove,
  type LegendView,
  type MenuItem,
} from '@parlour/core/legend';
import {
  digitOf,
  Lines,
  Panel,
  useKeyHints,
  useKeys,
  type BoardProps,
  type Line,
} from '../../kit/index.ts';
import { drawChoices } from './choices.ts';
import { drawFight } from './fight.ts';
import { statusLine, type Sheet } from './parts.ts';
import { drawLog, drawRewards, drawSummary } from './summary.ts';
import { drawSpoils, drawTown } from './town.ts';

const FULL_COLUMNS = 76;
const FULL_ROWS = 17;
const STEPS: Readonly<Record<string, number>> = { up: -1, left: -1, down: 1, right: 1 };

function drawScene(sheet: Sheet, compact: boolean, aim: MenuItem | undefined): Line[] {
  switch (sheet.view.stage) {
    case 'meeting':
    case 'clear':
      return drawTown(sheet, compact, aim?.move.type === 'move' ? aim.move.spot : undefined);
    case 'fight':
      return drawFight(sheet, compact);
    case 'reward':
      return drawSpoils(sheet, compact);
    case 'won':
    case 'lost':
      return drawSummary(sheet, compact);
  }
}

/** The cursor keeps its place through a fight. Each new scene starts it on the likeliest choice. */
function useCursor(view: LegendView, menu: MenuItem[]): [number, (index: number) => void] {
  const scene = `${view.stage} ${view.spot} ${view.hour}`;
  const [moved, setMoved] = useState({ scene: '', index: 0 });
  const castle = menu.findIndex(({ move, blocked }) => move.type === 'castle' && !blocked);
  const cursor = moved.scene === scene ? moved.index : Math.max(0, castle);
  return [cursor, (index) => setMoved({ scene, index })];
}

export function Board(props: BoardProps<LegendView, LegendMove, LegendEvent>): ReactNode {
  const { frame, match, size, t } = props;
  const { view } = frame;
  const { compact } = size;
  const menu = menuOf(view);
  const [cursor, setCursor] = useCursor(view, menu);

  useKeyHints([[`1-${menu.length} ↑↓ Enter`, t('legend.press.pick')]]);
  useKeys((key) => {
    const { name, text } = key;
    const step = STEPS[name];
    if (step) setCursor((cursor + step + menu.length) % menu.length);
    if (name === 'paste') void match?.type(text);
    const digit = digitOf(key);
    if (digit && menu[digit - 1]) setCursor(digit - 1);
    if (digit !== undefined) void match?.type(String(digit));
    else if (name === 'enter' || text === ' ') void match?.type(String(cursor + 1));
  });

  const sheet = { view, t, columns: compact ? Math.min(size.columns, FULL_COLUMNS) : FULL_COLUMNS };
  const look = { cursor: match && cursor, hinted: frame.hint?.typed, compact };
  const lines = [
    ...drawScene(sheet, compact, match && menu[cursor]),
    ...drawChoices(sheet, menu, look),
  ];
  if (compact) {
    return (
      <Box width={sheet.columns}>
        <Lines lines={lines} />
      </Box>
    );
  }

  // The message line has the latest events, so the log leads up to them.
  const latest = frame.status === 'playing' && !frame.hint ? frame.events.length : 0;
  const earlier = view.log.slice(0, Math.max(0, view.log.length - latest));
  const spare = FULL_ROWS - 1 - lines.length;
  const inTown = view.stage === 'meeting' || view.stage === 'clear';
  const foot =
    view.stage === 'reward'
      ? [[], ...drawRewards(sheet, spare - 1)]
      : drawLog(sheet, earlier, spare);
  return (
    <Panel width={FULL_COLUMNS + 4} height={FULL_ROWS + 2}>
      <Lines lines={[statusLine(sheet), ...lines, ...(inTown ? [] : foot)]} />
    </Panel>
  );
}
