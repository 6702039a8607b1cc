import type { Stage, Translate } from '@parlour/core';
import { flowed, sideBySide, widest } from '../../kit/show.ts';
import { span, type Line } from '../../kit/text/line.ts';
import { tone, type Style } from '../../kit/theme.ts';
import { nameOf } from '../players.ts';

type Dragon = NonNullable<Stage['dragon']>;

function gauge(share: number, columns: number, style: Style): Line {
  const full = Math.ceil(share * columns);
  return [span('█'.repeat(full), style), span('░'.repeat(columns - full), tone.faint)];
}

/** What is left of the Dragon and how near it is to breathing fire, beside its picture if that fits. */
export function dragonLines(
  { hp, maxHp, fire }: Dragon,
  picture: readonly Line[],
  t: Translate,
  { columns, rows }: { readonly columns: number; readonly rows: number },
): Line[] {
  const isPictured = picture.length <= rows && columns >= 60;
  const width = Math.min(40, columns - (isPictured ? widest(picture) + 2 : 0));
  const gauges = [
    [span(t('night.dragon.hp', { hp, maxHp }), { bold: true })],
    gauge(hp / maxHp, width, tone.bad),
    hp === 0
      ? []
      : [
          ...gauge(fire / 100, width >> 1, tone.gold),
          span(` ${t('stage.dragon.fire')}`, tone.gold),
        ],
  ];
  return isPictured ? sideBySide([[[], ...gauges], [[span('  ')]], picture]) : gauges;
}

/** Everybody's name, and no more of them than that they have finished. */
export function armyLines({ cast }: Stage, t: Translate, columns: number): Line[] {
  const names = cast.map((actor) => [
    span(nameOf(actor, t)),
    span(actor.status === 'done' ? ' ✓' : '  ', tone.good),
  ]);
  return flowed(names, columns);
}
