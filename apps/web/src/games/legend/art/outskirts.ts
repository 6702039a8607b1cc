import { GOLD, INK, oval, WHITE, type Drawing } from './drawing.tsx';

const PLASTER = '#f3dfb6';
const TILE = '#cf5240';
const WOOD = '#9a6035';
const WATER = '#62b6e8';

/** The spots that only the ladder's towns have. Each stands on the floor of a square of 60. */
export const outskirts: Readonly<Record<string, Drawing>> = {
  bakery: [
    ['#f4c9c0', 'M10 58V30h40v28z'],
    ['#d9964a', 'M6 31c-3-24 51-24 48 0z'],
    [PLASTER, 'M17 24l4-6m7 6 4-8m7 8 3-6', 2.5],
    [WHITE, 'M23 9q-3-3 0-7m13 7q-3-3 0-7', 1.8],
    [GOLD, 'M15 38h16v12H15z'],
    [WOOD, 'M36 58V43a5 5 0 0 1 10 0v15zM18 50c0-7 10-7 10 0z'],
  ],
  baths: [
    [INK, 'M49 36V15c0-8-12-8-12-1', 2.5],
    [GOLD, 'M32 18q5-8 10 0zM13 52l-2 6h6l2-5zM47 52l2 6h-6l-2-5z'],
    [WATER, 'M34 22v3m3-3v5m3-5v3', 1.5],
    ['#dff3ff', oval(14, 33, 6) + oval(34, 34, 6) + oval(24, 30, 8) + oval(11, 19, 2.5)],
    [WHITE, 'M7 39h46c0 11-5 15-13 15H20c-8 0-13-4-13-15z'],
    [WATER, 'M4 35h52v5H4z'],
  ],
  mill: [
    [PLASTER, 'M17 58l5-33h16l5 33z'],
    [TILE, 'M20 26c0-15 20-15 20 0z'],
    [WOOD, 'M26 58v-8a4 4 0 0 1 8 0v8z'],
    [
      WHITE,
      'M27 19 13 4 7 10l15 13zM33 19 48 5l-5-4-14 14zM33 25l14 15 6-6-15-13zM27 25 12 39l6 5 13-14z',
    ],
    [WOOD, oval(30, 22, 4)],
  ],
  school: [
    [WHITE, 'M24 20V9h12v11z'],
    [GOLD, 'M27 17c0-7 6-7 6 0z'],
    ['#c4573f', 'M7 58V34h46v24z'],
    ['#4b5a7c', 'M3 35 18 19h24l15 16zM21 9l9-7 9 7z'],
    [GOLD, 'M12 41h8v9h-8zM40 41h8v9h-8z'],
    [WHITE, 'M25 58V42h10v16z'],
  ],
  theatre: [
    ['#3e3158', 'M7 54V22h46v32z'],
    ['#b3263c', 'M7 22h21c0 12-6 18-13 20l3 12H7zM53 22H32c0 12 6 18 13 20l-3 12h11z'],
    [GOLD, 'M4 24v-7q26-18 52 0v7z'],
    [WOOD, 'M3 53h54v5H3z'],
    [WHITE, 'M24 37h12v6c0 9-12 9-12 0z'],
    [INK, 'M27.5 41h.1m5 0h.1M28 45q2 2 4 0', 1.6],
  ],
  bog: [
    ['#3f6b4a', 'M9 50V26m7 24V18m35 32V24', 2],
    [WOOD, 'M7 18h4v11H7zM14 10h4v11h-4zM49 16h4v11h-4z'],
    ['#6f8a3c', 'M2 52c0-11 56-11 56 0 0 8-56 8-56 0z'],
    [GOLD, 'M28 50V35h-6v-6h15v21z'],
    ['#b9d67a', oval(44, 49, 3) + oval(16, 51, 2.5) + oval(43, 38, 2)],
  ],
};
