// The meadow in text art: a sky, a horizon with whoever has moved in, and a plant for each word.
import type { MeadowBlock, Plant, Visitor } from '@parlour/core/spell';
import { centred, span, type Line } from '../../kit/text/line.ts';
import { paint } from '../../kit/theme.ts';

const WIDTH = 72;
/** A narrow window is a short one too, and gets the grass alone. */
const NARROW = 50;
const [SKY, GRASS] = [153, 150];
const [INK, STEM, SOIL] = [236, 22, 94];
const PETALS = [160, 91, 198, 26, 166];
const SKY_ROWS = 5;
/** Rows of plants, each two lines high. */
const BEDS = 2;

/** Where it stands across the scene, its top row, its colour and its lines. */
type Drawing = readonly [across: number, top: number, colour: number, ...lines: string[]];

const ALWAYS: readonly Drawing[] = [
  [1, 0, 166, '\\ | /', '- O -'],
  [0.72, 0, 231, ' .--. ', '(____)'],
  [0.24, 0, 26, '        (\\/)'],
  [0.24, 1, SOIL, '. ~ . -(|||o)'],
];

const VISITORS: Readonly<Record<Visitor, readonly Drawing[]>> = {
  butterfly: [[0.58, 1, 198, '}i{']],
  snail: [[0.2, 4, SOIL, '_@/"']],
  hive: [[0.96, 2, 130, ' .-. ', '(===)', '(_n_)']],
  rabbit: [[0.68, 3, INK, '(\\_/)', '(o.o)']],
  pond: [
    [0.3, 3, INK, '   _o<'],
    [0.3, 4, 26, '~~(__)~~'],
  ],
  tree: [
    [0, 1, STEM, ' .oOOo. ', '(O*oO*O)', " 'oOOo' "],
    [0, 4, SOIL, '   ||   '],
  ],
  rainbow: [
    [0.5, 2, 160, '  .-----.  '],
    [0.5, 3, 166, ' / .---. \\ '],
    [0.5, 4, 91, '| /     \\ |'],
  ],
  windmill: [[0.82, 2, SOIL, '\\ /', ' X ', '/A\\']],
  balloon: [[0.15, 0, 160, '(_)', ' u ']],
};

/** A plant's top and its foot. Each stage has a shape of its own, so that colour is not needed. */
const SHAPES: Readonly<Record<Plant['stage'], readonly [top: string, foot: string]>> = {
  seed: ['   ', ' . '],
  sprout: ['   ', ' v '],
  bud: [' o ', '\\|/'],
  flower: ['(@)', '\\|/'],
};

export function lines({ plants, visitors }: MeadowBlock, _: unknown, columns: number): Line[] {
  const width = Math.min(WIDTH, columns);
  const sky = columns < NARROW ? 0 : SKY_ROWS;
  const cells = Array.from({ length: sky + 2 * BEDS }, (_, row) =>
    Array.from({ length: width }, () => span(' ', paint(INK, row < sky ? SKY : GRASS))),
  );
  function draw(left: number, row: number, colour: number, text: string): void {
    const style = paint(colour, row < sky ? SKY : GRASS);
    for (const [at, sign] of Array.from(text).entries()) {
      if (sign !== ' ') cells[row]?.splice(left + at, 1, span(sign, style));
    }
  }
  const drawings = sky > 0 ? [...ALWAYS, ...visitors.flatMap((name) => VISITORS[name])] : [];
  for (const [across, top, colour, ...rows] of drawings) {
    const left = 1 + Math.round(across * (width - 2 - (rows[0]?.length ?? 0)));
    rows.forEach((text, row) => draw(left, top + row, colour, text));
  }
  // Flowers come first, and the latest seedlings get the places that are left.
  const places = Math.floor((width - 2) / 3);
  const isFlower = ({ stage }: Plant): number => Number(stage === 'flower');
  const shown = [...plants].sort((a, b) => isFlower(a) - isFlower(b)).slice(-places * BEDS);
  const free = Array.from({ length: places * BEDS }, (_, at) => at).sort(
    (a, b) => ((a * 0.618) % 1) - ((b * 0.618) % 1),
  );
  for (const [at, { stage }] of shown.reverse().entries()) {
    const place = free[at] ?? 0;
    const bed = place % BEDS;
    const [left, row] = [1 + 3 * Math.floor(place / BEDS) + bed, sky + 2 * bed];
    draw(left, row, PETALS[at % PETALS.length] ?? INK, SHAPES[stage][0]);
    draw(left, row + 1, stage === 'seed' ? SOIL : STEM, SHAPES[stage][1]);
  }
  return cells.map((line) => centred(line, columns));
}

/** The page's own text says how the meadow is doing. */
export const sentences = (): string[] => [];
