import type { Stage, Translate } from '@parlour/core';
import { span, type Line } from '../../kit/text/line.ts';
import { clip, padEnd, widthOf } from '../../kit/text/wrap.ts';
import { fill, tone } from '../../kit/theme.ts';
import { nameOf } from '../players.ts';

/** The table as it stood before the round and then, once the reveal is over, as it stands now. */
export function tableLines({ table, act }: Stage, t: Translate, columns: number): Line[] {
  const hasShifted = act !== 'reveal';
  const names = Math.min(
    columns - 18,
    Math.max(...table.map(({ player }) => widthOf(nameOf(player, t)))),
  );
  const rows = hasShifted ? table : [...table].sort((a, b) => a.rowBefore - b.rowBefore);
  return rows.map(({ player, row, rowBefore }) => {
    const { place, total = 0, evening = total, points = 0, isYou } = player;
    const hasClimbed = hasShifted && row < rowBefore && total > points;
    return [
      span((hasShifted ? `${place}. ` : '').padStart(4), tone.gold),
      span(padEnd(clip(nameOf(player, t), names), names), isYou ? fill.paper : {}),
      span(`${hasShifted ? total : total - points}`.padStart(6), { bold: true }),
      span((points ? ` +${points}` : '').padEnd(6), tone.good),
      span(hasClimbed ? '▲' : ' ', tone.good),
      span(
        evening !== total && hasShifted && columns > 60
          ? ` ${t('stage.evening', { points: evening })}`
          : '',
        tone.faint,
      ),
    ];
  });
}
