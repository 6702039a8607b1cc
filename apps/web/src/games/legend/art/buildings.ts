import { GOLD, INK, oval, WHITE, type Drawing } from './drawing.tsx';

const STONE = '#b9b3c4';
const PLASTER = '#f3dfb6';
const TILE = '#cf5240';
const WOOD = '#9a6035';
const WATER = '#62b6e8';

/** Each stands on the floor of a square of 60. */
export const buildings: Readonly<Record<string, Drawing> & { castle: Drawing }> = {
  castle: [
    [STONE, 'M15 58V24h5v4h5v-4h10v4h5v-4h5v34z'],
    [STONE, 'M3 58V22h13v36zM44 58V22h13v36zM24 24V14h12v10z'],
    ['#8e2436', 'M1 22l8.5-16L18 22zM42 22l8.5-16L59 22zM22 14l8-12 8 12z'],
    [WOOD, 'M22 58V45a8 8 0 0 1 16 0v13z'],
    ['#ff9a3c', 'M8 30h3v7H8zM49 30h3v7h-3z' + oval(30, 19, 2), 'flat'],
  ],
  manor: [
    ['#84719f', 'M8 58V32h26V20h17v38z'],
    ['#3e3158', 'M4 33l8-13h22v13zM31 21 43 2l11 19z'],
    [GOLD, 'M13 39h5v7h-5zM40 27h5v7h-5zM40 42h5v7h-5z'],
    ['#b3263c', 'M24 58V47a4 4 0 0 1 8 0v11z'],
    [INK, 'M8 8q4-2 7 2 3-4 7-2l-3 5-2-1-2 3-2-3-2 1z', 'flat'],
  ],
  tower: [
    [PLASTER, 'M19 58V19h22v39z'],
    ['#3f8f87', 'M15 19 30 2l15 17z'],
    [WHITE, oval(30, 31, 8)],
    [INK, 'M30 26v5l4 2', 1.8],
    [WOOD, 'M26 58v-9a4 4 0 0 1 8 0v9z'],
  ],
  graveyard: [
    [INK, 'M46 52V22l-7-8m7 16 9-9-1-8m-8 9 2-12', 3],
    [STONE, 'M6 54V40a7 7 0 0 1 14 0v14zM23 54V32a9 9 0 0 1 18 0v22z'],
    [INK, 'M28 34h8m-8 5h8M11 42h4', 1.6],
    ['#5d8f52', 'M2 58c8-10 46-11 56 0z'],
  ],
  library: [
    ['#5a6b9c', 'M10 30h40v24H10z'],
    [WHITE, 'M10 30h6v24h-6zM21 30h6v24h-6zM33 30h6v24h-6zM44 30h6v24h-6z'],
    [PLASTER, 'M4 30 30 11l26 19zM5 53h50v5H5z'],
    [TILE, 'M23 21l7 1 7-1v6l-7 1-7-1z'],
  ],
  well: [
    [WOOD, 'M15 22h4v22h-4zM41 22h4v22h-4z'],
    [TILE, 'M8 24l9-13h26l9 13z'],
    [INK, 'M30 24v7', 1.5],
    [WATER, 'M25 31h10l-1 8h-8z'],
    [STONE, 'M12 43h36v15H12z'],
    [INK, 'M12 50h36M24 43v7m12-7v7m-6 0v8', 1.2],
  ],
  forge: [
    ['#8c8496', 'M39 30V11h9v19zM8 58V32h44v26z'],
    [WOOD, 'M3 33l15-14h18l21 14z'],
    ['#ff8a2c', 'M16 58V49a14 11 0 0 1 28 0v9z'],
    [INK, 'M20 48h19v4l-5 1 3 5H25l3-5z', 'flat'],
    ['#ffffffb0', oval(46, 6, 3.5) + oval(53, 3, 2.5), 'flat'],
  ],
  cafe: [
    [PLASTER, 'M9 58V30h42v28z'],
    [WHITE, 'M21 14h16v8q0 6-8 6t-8-6z'],
    [INK, 'M37 16c7 0 7 8 0 7', 2],
    [WHITE, 'M26 10q-3-3 0-7m6 7q-3-3 0-7', 1.8],
    ['#3f8f87', 'M8 28h44l4 10q-6 5-13 0-6 5-13 0-7 5-13 0-7 5-13 0z'],
    [GOLD, 'M14 45h15v8H14z'],
    [WOOD, 'M36 45h9v13h-9z'],
  ],
  bridge: [
    [WATER, 'M8 46h44l4 12H4z'],
    [STONE, 'M2 54V36q28-20 56 0v18H45c0-20-30-20-30 0z'],
    [INK, 'M2 41q28-20 56 0', 1.2],
    [GOLD, 'M22 19h9a4 4 0 1 1 6-1l3 1-4 1q-1 6-8 6-5 0-6-7z'],
  ],
  market: [
    [WOOD, 'M10 28h3v18h-3zM47 28h3v18h-3zM7 46h46v12H7z'],
    [WHITE, 'M11 14h38l8 16H3z'],
    [TILE, 'M11 14h8l-5 16H3zM26 14h8l2 16H24zM41 14h8l8 16H46z'],
    [TILE, oval(20, 42, 4)],
    ['#86c04b', oval(30, 42, 4)],
    [GOLD, oval(40, 42, 4)],
  ],
};
