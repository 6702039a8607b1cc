import type { EnemyKind } from '@parlour/core/legend';
import { eyes, GOLD, INK, oval, WHITE, type Drawing } from './drawing.tsx';

const GREEN = '#86c04b';
const PALE = '#dcd6f2';
const LIMBS = 'M44 80l-4 14h-6m22-14 4 14h6M40 59 27 66 17 55m43 4 13 8-3 10M50 54v26';

/** Each stands in a square of 100, facing left. */
export const minions: Readonly<Record<Exclude<EnemyKind, 'dragon'>, Drawing>> = {
  goblin: [
    [GREEN, 'M41 82v9l-10 2v4h17V82zM55 82v15h17v-4l-10-2v-9z'],
    [GREEN, 'M41 64l-20 5 1 7 20-3zM63 64l13 9-4 9-9-8z'],
    ['#9a6035', 'M38 60h27l4 27-7-4-5 5-6-5-6 5-5-5-6 3z'],
    ['#dfe6ee', 'M14 65c-3-10-1-18 3-25 5 8 6 16 5 25z'],
    [GOLD, 'M10 65h16v4H10z'],
    [GREEN, oval(18, 74, 5)],
    [GREEN, 'M33 34 7 20c1 17 10 28 25 29zM69 34l27-14c-1 17-11 28-26 29z'],
    ['#e99a8a', 'M29 38 15 29q4 11 13 15zM74 38l14-9q-4 11-13 15z', 'flat'],
    ['#e2702c', 'M42 25l-2-12 8 6 4-11 4 11 8-5-3 12z'],
    [GREEN, oval(51, 43, 23, 21)],
    ...eyes(41, 59, 38, 6, -1.8),
    [INK, 'M33 28l13 5m22-6-13 5', 2.6],
    ['#6b2330', 'M36 50q15 5 30-2-3 12-15 12t-15-10z'],
    [WHITE, 'M41 52l3 5 3-4zM55 52l3 4 3-6z', 'flat'],
    ['#6fa83a', 'M50 41l-11 7 13 1z'],
    [GOLD, oval(84, 45, 3.5), 2],
  ],
  skeleton: [
    [INK, LIMBS, 7.5],
    [WHITE, LIMBS, 3.8],
    [
      WHITE,
      'M37 57h26q2 14-13 16-15-2-13-16zM40 77h20l-4 7H44z' + oval(15, 51, 5.5) + oval(70, 79, 4.5),
    ],
    [INK, 'M41 62h6m6 0h6M43 67h4m6 0h4', 1.8],
    [WHITE, 'M38 46h22v7q-11 6-22 0z'],
    [WHITE, 'M28 29c0-13 9-20 22-20s22 7 22 20c0 8-4 12-10 14v5H37v-5c-6-2-9-6-9-14z'],
    [INK, oval(39, 30, 6, 7) + oval(57, 30, 7, 8) + 'M47 36l-3 6h6z', 'flat'],
    ['#7fe7ff', oval(37.5, 31, 2.2) + oval(55, 31, 2.6), 'flat'],
    [INK, 'M43 45v8m6-8v9m6-9v8M33 17l5 3-1 3', 1.5],
    ['#4b4266', 'M55 8l5-6 15 9-2 8z'],
    ['#4b4266', 'M49 7l28 16-2 3-28-15z'],
  ],
  vampire: [
    ['#2d2440', 'M50 48 14 44Q3 62 4 84q8-7 14 2 7-6 14 4h36q7-10 14-4 6-9 14-2 1-22-10-40z'],
    ['#b3263c', 'M50 54 18 50Q11 62 10 76q6-2 9 3 7-3 13 4h36q6-7 13-4 3-5 9-3-1-14-8-26z', 'flat'],
    ['#2d2440', 'M38 55h24l-1 37 6 2v3H52l-2-12-2 12H33v-3l6-2z'],
    [WHITE, 'M42 55h16l-8 21z'],
    ['#b3263c', 'M50 56 28 52l-8-26 30 14 30-14-8 26z'],
    [PALE, 'M33 31l-8-5 3 13 6 3zM67 31l8-5-3 13-6 3z' + oval(14, 45, 4.5) + oval(86, 45, 4.5)],
    [PALE, 'M32 28h36v10c0 11-9 18-18 18s-18-7-18-18z'],
    ['#2d2440', 'M31 33C27 14 38 7 50 7s23 7 19 26c-2-10-8-14-12-12l-7 8-7-8c-4-2-10 2-12 12z'],
    ...eyes(42, 57, 36, 4.4, -1.4),
    [INK, 'M36 30l10 3m17-6q-5-2-9 3M41 45q9 4 18-1', 2],
    [WHITE, 'M43 46l2 6 2-5zM53 47l2 5 2-7z'],
    ['#e0483c', 'M50 61l-7-3v7l14-7v7z'],
  ],
};
