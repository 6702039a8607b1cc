/**
 * Each row is its picture beside a key to it. A digit is the part that a character belongs to, in
 * the order of drawing; `.` is grass and `*` is confetti, which are always there.
 */
type Sketch = readonly (readonly [picture: string, key: string])[];

interface Sketches {
  readonly large: Sketch;
  readonly small: Sketch;
  /** The colour of each of the ten parts. */
  readonly inks: readonly Ink[];
}

export type Ink = 'wood' | 'figure' | 'cloth' | 'stripe' | 'grass' | 'confetti';

const figure: Ink[] = Array.from({ length: 6 }, () => 'figure');

const gallows: Sketches = {
  large: [
    [String.raw`  ___________    `, String.raw`  22222222222    `],
    [String.raw`  ||  /     |    `, String.raw`  11  2     3    `],
    [String.raw`  || /     _|_   `, String.raw`  11 2     444   `],
    [String.raw`  ||/     (o.o)  `, String.raw`  112     44444  `],
    [String.raw`  ||      --|--  `, String.raw`  11      66577  `],
    [String.raw`  ||        |    `, String.raw`  11        5    `],
    [String.raw`  ||       / \   `, String.raw`  11       8 9   `],
    [String.raw` /__\            `, String.raw` 0000            `],
    [String.raw`,,",,,,"",,,,",, `, String.raw`................ `],
  ],
  small: [
    [String.raw` +---+  `, String.raw` 22222  `],
    [String.raw` |   |  `, String.raw` 1   3  `],
    [String.raw` |   O  `, String.raw` 1   4  `],
    [String.raw` |  /|\ `, String.raw` 1  657 `],
    [String.raw`/_\ / \ `, String.raw`000 8 9 `],
  ],
  inks: ['wood', 'wood', 'wood', 'wood', ...figure],
};

const balloon: Sketches = {
  large: [
    [String.raw`        |>       `, String.raw`        88       `],
    [String.raw`    .-"""""-.    `, String.raw`    444444444    `],
    [String.raw`   / /  |  \ \   `, String.raw`   2 5  7  6 3   `],
    [String.raw`  | |   |   | |  `, String.raw`  2 5   7   6 3  `],
    [String.raw`   \ \  |  / /   `, String.raw`   2 5  7  6 3   `],
    [String.raw`    '.\_|_/.'    `, String.raw`    225474633    `],
    [String.raw`      |^.^|      `, String.raw`      19991      `],
    [String.raw`      [###]      `, String.raw`      00000      `],
    [String.raw`,,",,,,"",,,,",, `, String.raw`................ `],
  ],
  small: [
    [String.raw` .-"-.> `, String.raw` 444448 `],
    [String.raw`( (|) ) `, String.raw`2 576 3 `],
    [String.raw` \_|_/  `, String.raw` 22733  `],
    [String.raw` |^.^|  `, String.raw` 19991  `],
    [String.raw` [###]  `, String.raw` 00000  `],
  ],
  inks: [
    'wood',
    'wood',
    'cloth',
    'cloth',
    'cloth',
    'stripe',
    'stripe',
    'stripe',
    'grass',
    'figure',
  ],
};

const cheer: Sketches = {
  large: [
    [String.raw`   *    .    *   `, String.raw`   *    *    *   `],
    [String.raw` .    *    .     `, String.raw` *    *    *     `],
    [String.raw`       ___     * `, String.raw`       444     * `],
    [String.raw` *  \ (^.^) /    `, String.raw` *  6 44444 7    `],
    [String.raw`     '--|--'  .  `, String.raw`     6665777  *  `],
    [String.raw`  .     |        `, String.raw`  *     5        `],
    [String.raw`       / \       `, String.raw`       8 9       `],
    [String.raw`                 `, String.raw`                 `],
    [String.raw`,,",,,,"",,,,",, `, String.raw`................ `],
  ],
  small: [
    [String.raw` * . *  `, String.raw` * * *  `],
    [String.raw`. \O/ . `, String.raw`* 647 * `],
    [String.raw`   |    `, String.raw`   5    `],
    [String.raw`  / \   `, String.raw`  8 9   `],
    [String.raw`,,",,", `, String.raw`....... `],
  ],
  inks: gallows.inks,
};

const SCENES = { gallows, balloon, cheer };

export interface Stroke {
  readonly text: string;
  readonly ink: Ink;
}

/** The pencil who does the drawing stands beside the large ones. */
const DOODLE: readonly Stroke[] = [
  { text: '     ', ink: 'figure' },
  { text: '     ', ink: 'figure' },
  { text: ' __  ', ink: 'confetti' },
  { text: '(__) ', ink: 'confetti' },
  { text: '|oo| ', ink: 'stripe' },
  { text: '|--| ', ink: 'stripe' },
  { text: '|  | ', ink: 'stripe' },
  { text: ' \\/  ', ink: 'wood' },
  { text: ',",,,', ink: 'grass' },
];

const SCENERY: Readonly<Record<string, Ink>> = { '.': 'grass', '*': 'confetti' };

/** Rows of strokes in plain ASCII, with the first so many parts drawn. */
export function drawing(
  scene: keyof typeof SCENES,
  size: 'large' | 'small',
  parts: number,
): Stroke[][] {
  const { inks, [size]: sketch } = SCENES[scene];
  return sketch.map(([picture, key], row) => {
    const strokes = Array.from(key.matchAll(/(.)\1* */g), ({ 0: run, 1: part = '', index }) => ({
      text:
        Number(part) >= parts ? ' '.repeat(run.length) : picture.slice(index, index + run.length),
      ink: SCENERY[part] ?? inks[Number(part)] ?? 'figure',
    }));
    return size === 'large' ? [...DOODLE.slice(row, row + 1), ...strokes] : strokes;
  });
}
