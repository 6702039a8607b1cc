import { abilitiesOf, heroName, intentOf, itemName } from '@parlour/core/legend';
import { clip, fill, paragraph, span, tone, widthOf, wrap, type Line } from '../../kit/index.ts';
import {
  bar,
  beside,
  cell,
  foeLabel,
  foePortrait,
  gearLines,
  healthBar,
  heroLine,
  labelOf,
  portrait,
  TINTS,
  type Sheet,
} from './parts.ts';

const HERO_COLUMNS = 23;

const WARNINGS = {
  attack: ['›', fill.paper],
  big: ['!', fill.bad],
  piercing: ['!!', fill.bad],
  guard: ['■', fill.hint],
  open: ['★', fill.good],
} as const;

function drawIntent({ view, t, columns }: Sheet, rows: number): Line[] {
  const intent = intentOf(view);
  if (!intent || !view.threat) return [];
  const [mark, style] = WARNINGS[view.threat.kind];
  const text = `${mark} ${t('legend.next', { name: intent.name })} · ${t(intent.meaning)}`;
  const lines = wrap(text, columns - 1);
  return Array.from({ length: rows }, (_, row) => [
    span(cell(` ${lines[row] ?? ''}`, columns), style),
  ]);
}

function heroCard(sheet: Sheet): Line[] {
  const { view, t } = sheet;
  const { hero } = view;
  return [
    [span(t(heroName(hero.kind)), { ...TINTS[hero.kind], bold: true })],
    healthBar(t, hero, 10),
    bar(labelOf(t, 'mp'), hero.mp, hero.maxMp, 10, tone.blue),
    ...gearLines(sheet, HERO_COLUMNS),
    hero.ambush ? [span(t('legend.ambush'), tone.gold)] : [],
  ];
}

/** The two fighters face to face, and what the enemy will do next. */
export function drawFight(sheet: Sheet, compact: boolean): Line[] {
  const { view, t, columns } = sheet;
  const { enemy, threat } = view;
  if (!enemy) return [];
  const name = foeLabel(sheet, enemy);
  if (compact) {
    const health = healthBar(t, enemy, enemy.trait ? 6 : 12);
    const room = columns - 1 - health.reduce((sum, { text }) => sum + widthOf(text), 0);
    const foe = [{ ...name, text: `${clip(name.text, room)} ` }, ...health];
    return [heroLine(sheet, true), foe, ...drawIntent(sheet, 2)];
  }

  const [heroPicture, enemyPicture] = [portrait(view.hero.kind), foePortrait(view, enemy)];
  const card = columns - heroPicture[1] - enemyPicture[1] - HERO_COLUMNS;
  const [ability = [], second = []] = abilitiesOf(view, enemy).map((text) =>
    paragraph(t(text), card, tone.faint),
  );
  // Under a name and a bar, an elite's second ability is shown only if it fits whole.
  const both = [...ability, ...second];
  const abilities = both.length <= heroPicture[0].length - 2 ? both : ability;
  const enemyCard = [
    [name],
    healthBar(t, enemy, 9),
    ...(enemy.trait ? [] : [[span(t(itemName(enemy.weapon)), tone.faint)]]),
    ...(threat?.fury ? paragraph(t('legend.fury', { n: threat.fury }), card, tone.bad) : abilities),
  ].slice(0, heroPicture[0].length);
  return [
    ...beside(
      heroPicture,
      [heroCard(sheet), HERO_COLUMNS],
      [[], 1],
      [enemyCard, card],
      [enemyPicture[0], enemyPicture[1] - 1],
    ),
    ...drawIntent(sheet, 1),
  ];
}
