/** One pencil line, and the crayon that colours it in. */
type Stroke = readonly [path: string, crayon?: string];

/** Ten parts, in the order in which misses draw them. */
export type Sketch = readonly (readonly Stroke[])[];

const WOOD = '#c98a4b';
const SKIN = '#ffd9ae';
const RED = '#ec6a55';
const CREAM = '#fff3d6';
const GOLD = '#f6c049';
const BLUE = '#4f9bcf';

const ring = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}a${r} ${r} 0 1 0 0 ${2 * r}a${r} ${r} 0 1 0 0 ${-2 * r}`;

export const gallows: Sketch = [
  [['M58 166v-9q26-3 54 0v9q-28 2-54 0z', WOOD]],
  [['M79 156q-2-66 1-130h10q2 64 0 130z', WOOD], ['M85 88v14m-1 22v9']],
  [
    ['M90 58l24-24h10L90 68z', WOOD],
    ['M70 25q50-3 98 0v10q-50 2-98 0z', WOOD],
  ],
  [['M150 22v17q2 8 0 17m-4-30v8m8-8v8']],
  [[ring(150, 71, 15), SKIN], ['M138 62q6 2 10-3 5 5 14 3']],
  [['M143 86h14l5 32q-12 4-24 0z', RED], ['M141 98h18m-19 9h20']],
  [['M142 91q-11 5-16 15'], [ring(125, 109, 3.5), SKIN]],
  [['M158 91q11 5 16 15'], [ring(175, 109, 3.5), SKIN]],
  [['M145 120l-3 20'], ['M144 140v6h-13q1-7 13-6z', BLUE]],
  [['M155 120l3 20'], ['M156 140v6h13q-1-7-13-6z', BLUE]],
];

export const balloon: Sketch = [
  [['M113 140h34l-4 24h-26z', WOOD], ['M115 148h30m-29 8h28m-20-16 1 24m11-24-1 24']],
  [['M114 140l2-27m30 27-2-27']],
  [['M116 108C98 92 86 80 86 62c0-24 20-40 44-40-30 10-34 50-10 86z', RED]],
  [['M144 108c18-16 30-28 30-46 0-24-20-40-44-40 30 10 34 50 10 86z', RED]],
  [['M120 108C96 72 100 32 130 22c-13 16-13 52-4 86z', CREAM]],
  [['M140 108c24-36 20-76-10-86 13 16 13 52 4 86z', CREAM]],
  [
    ['M126 108c-9-34-9-70 4-86 13 16 13 52 4 86z', GOLD],
    ['M114 107h32v7h-32z', BLUE],
  ],
  [
    ['M111 144q-9 13-1 14t2-14z', CREAM],
    ['M149 144q9 13 1 14t-2-14z', CREAM],
  ],
  [['M130 22V6'], ['M130 6l17 5-17 5z', BLUE]],
  [['M120 140q-2-8 1-12v-8l6 4h6l6-4v8q3 4 1 12z', GOLD], ['M126 131v1m8-1v1m-6 3q2 2 4 0']],
];

/** Safe on the ground, with a balloon for a prize. */
export const cheer: Sketch = [
  [
    ['M125 138l-8 20m18-20 8 20'],
    ['M119 158v6h-13q1-7 13-6zM141 158v6h13q-1-7-13-6z', BLUE],
    ['M122 110q-13-5-17-19m33 19q13-5 17-19'],
    ['M123 104h14l5 32q-12 4-24 0z', RED],
    ['M121 116h18m-19 9h20'],
    [ring(130, 89, 15) + ring(104, 88, 3.5) + ring(156, 88, 3.5), SKIN],
    ['M118 80q6 2 10-3 5 5 14 3m-20 8q2-3 5 0m6 0q3-3 5 0'],
    ['M124 93h12q-1 7-6 7t-6-7z', RED],
  ],
  [
    ['M157 84q9-10 8-22'],
    ['M165 60c-22-14-15-40 2-40s20 28-2 40l3 4h-7z', GOLD],
    ['M159 33q2-5 6-6'],
  ],
];

/** The figure's face by lives left: wincing, alarmed, then worried. */
export const FACES: readonly string[] = [
  'M142 68l5 2.5-5 2.5m16-5-5 2.5 5 2.5m-13 7q2-3 5 0t5 0',
  `M145 69v2m10-2v2${ring(150, 79, 2.5)}`,
  'M145 69v2m10-2v2m-9 9q4-3 8 0',
  'M145 69v2m10-2v2m-9 7h8',
];
