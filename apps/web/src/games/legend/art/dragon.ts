import type { Breed } from '@parlour/core/legend';
import { GOLD, INK, oval, WHITE, type Drawing } from './drawing.tsx';

type Colours = readonly [scales: string, wings: string, belly: string, horns: string];

/** It stands in a square of 100, facing left, with its coffee. */
const body = ([scales, wings, belly, horns]: Colours): Drawing => [
  [wings, 'M62 52C62 30 72 12 90 4q-2 11 8 19-9 4-2 17-10 0-8 14-9-3-12 8z'],
  [INK, 'M66 50 88 8M68 52l27-27M71 54l22-14', 1.2],
  [scales, 'M74 90c14 2 22-6 18-18l6 1-8-12-7 12 4-1c1 7-5 9-13 6z'],
  [horns, 'M59 26l11 3-6 7 9 6-8 4 10 9-12 2zM47 17 60 3l-3 20zM35 17l5-14 7 15z'],
  [scales, 'M40 42c2 12-8 22-8 36 0 6 2 10 5 13l-7 2v4h48c8-18-2-34-13-43-3-8-2-18-6-26z'],
  [belly, 'M43 50c0 10-7 17-7 28 0 9 6 15 16 15 8-12 4-30-1-43z'],
  [horns, 'M42 62h11M38 71h17M38 80h17', 1.5],
  [scales, 'M72 76c-12-2-16 10-11 16l-5 2v3h22'],
  [scales, 'M50 62 30 65v7l22-1'],
  [WHITE, 'M15 61h14v10q0 5-7 5t-7-5z'],
  [INK, 'M15 64c-6 0-6 8 0 7', 2],
  ['#6b2330', 'M12 38h34l-4 10H16z'],
  [scales, 'M14 46q17 1 27-7l10 4c-6 11-27 13-37 7z'],
  [scales, 'M5 31c0-8 8-8 12-5l11-2c4-12 30-13 33 4 1 8-3 14-10 16q-3-6-9-6L10 40q-5-2-5-9'],
  [WHITE, 'M13 40l3 5 3-5zM23 40l3 5 3-6z'],
  [wings, 'M35 32q7 6 14-1', 2],
];

const GLARE: Drawing = [
  ['#ffe173', oval(42, 26, 6, 5.5)],
  [INK, oval(40, 27, 1.6, 3.5) + oval(12, 30, 1.8), 'flat'],
  [INK, 'M34 24l16-5', 3],
  ['#ffffff99', 'M10 21c-5-4 3-7-1-12', 2.5],
];

const BEATEN: Drawing = [
  [INK, 'M38 22l9 9m0-9-9 9M12 30h.1', 3],
  ['#e98aa6', 'M18 43c-6 2-14 2-14 7s10 5 20-3z'],
];

const RED: Colours = ['#d9452f', '#8e2436', '#f9d98c', GOLD];

const BREEDS: Readonly<Record<Breed, readonly [Colours, Drawing]>> = {
  espresso: [
    ['#b3302c', '#4a1c28', '#f2a65a', '#ff8a2c'],
    [
      ...GLARE.slice(0, -1),
      ['#f2702c', 'M12 43C4 38-2 42-8 36c1 5 0 7-4 9 5 1 6 4 4 9 8-6 14-2 20-8z'],
      ['#ffe173', 'M10 44c-5-1-8 1-12 0 3 4 7 3 12 1z', 'flat'],
    ],
  ],
  frappe: [
    ['#7cc4ec', '#3f6fb0', '#f2fbff', '#dff3ff'],
    [
      ...GLARE.slice(0, -1),
      ['#dff3ff', 'M17 52l2 8 3-7zM27 53l2 6 3-7zM15 61c-1-8 15-8 14 0z'],
      ['#e0483c', 'M38 48q12 2 24-5l2 7-6 3 4 16-8 1-3-15-14 0z'],
      [WHITE, 'M10 8v10M5 10l10 6m0-6L5 16M92 56v8m-4-6 8 4m0-4-8 4', 1.6],
    ],
  ],
  mocha: [
    ['#a8703f', '#5b3a6e', '#f3dfb6', '#ffe173'],
    [
      [WHITE, oval(42, 25, 8.5) + 'M6 89h12v8H6zM12 81h12v8H12zM19 89h12v8H19z'],
      [INK, oval(41, 25, 1.8) + oval(12, 30, 1.8), 'flat'],
      ['#e0483c', 'M48 21l-3 2m3 6-3-2M36 20l2 2', 1],
      ['#ffe173', 'M20 2l-8 11h6l-4 9 11-13h-6l5-7z'],
      [WHITE, 'M5 62q-3 5 0 10M84 58q4 4 2 10', 1.8],
    ],
  ],
};

export function dragonOf(breed?: Breed, state?: 'beaten'): Drawing {
  const [colours, face] = breed ? BREEDS[breed] : [RED, GLARE];
  // On its back, it lies on its wing.
  return state ? [...body(colours).slice(2), ...BEATEN] : [...body(colours), ...face];
}

export const dragons: Readonly<Record<string, Drawing>> = {
  dragon: dragonOf(),
  espresso: dragonOf('espresso'),
  frappe: dragonOf('frappe'),
  mocha: dragonOf('mocha'),
};
