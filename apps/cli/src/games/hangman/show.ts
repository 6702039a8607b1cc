import { drawing } from '@parlour/content/art/hangman';
import { verbatim, type Translate } from '@parlour/core';
import { clueOf, partsDrawn, type Parts, type Tile } from '@parlour/core/hangman';
import { flowed, padded, sideBySide, widest, type Show } from '../../kit/show.ts';
import { centred, framed, paragraph, span, type Line } from '../../kit/text/line.ts';
import { clip } from '../../kit/text/wrap.ts';
import { emoji, fill, tone } from '../../kit/theme.ts';

/** Each balloon's row, column and colour. The last is the first to pop. */
const BUNCH = [
  [1, 3, tone.bad],
  [1, 0, tone.gold],
  [1, 6, tone.blue],
  [0, 3, tone.plum],
  [0, 0, tone.good],
  [0, 6, tone.bad],
] as const;

/** A player hangs from their balloons, and comes down as those pop. */
function flyer(left: number, of: number, icon: string): Line[] {
  const count = Math.ceil((left * Math.min(of, BUNCH.length)) / of);
  const rows = [0, 1].map((row) =>
    [0, 3, 6].map((column) => {
      const found = BUNCH.slice(0, count).find(([y, x]) => y === row && x === column);
      return span(found ? '() ' : '   ', { ...found?.[2], bold: true });
    }),
  );
  const strings = [span(count > 1 ? ' \\ || / ' : count > 0 ? '   ||' : '', tone.faint)];
  const flying = [...rows, strings, [span(`   ${emoji(icon, ':)')}`)]];
  return 2 * left > of ? [...flying, []] : [[], ...flying];
}

function word(words: readonly (readonly Tile[])[], turned: number, t: Translate): Line[] {
  const all = words.flat();
  return words.map((tiles) =>
    tiles.flatMap((tile) => {
      const text = all.indexOf(tile) < turned ? t(verbatim(tile.text)) : '';
      return [span(text || '_', text ? { ...tone.gold, bold: true } : {}), span(' ')];
    }),
  );
}

export const show: Show<Parts> = {
  headline: ({ scene: { topic, words }, t }) => [
    span(` ${clip(t(topic), 24)} `, fill.paper),
    ...word(words, Infinity, t).flatMap((line) => [span('  '), ...line]),
  ],

  lane({ done, goal, lives }, columns) {
    const hearts = lives ? `♥${lives.left} ` : '';
    const pips = Math.min(goal, columns - hearts.length);
    const found = Math.floor((done * pips) / goal);
    return [
      span(hearts, tone.bad),
      span('■'.repeat(found), tone.good),
      span('□'.repeat(pips - found), tone.faint),
    ];
  },

  portrait({ figure, icon }, { options }) {
    const { left = 3, of = 3 } = figure?.lives ?? {};
    const parts = partsDrawn({ lives: left, maxLives: of });
    const gallows = drawing('gallows', 'small', parts).map((strokes) =>
      strokes.map(({ text, ink }) => span(text, ink === 'wood' ? tone.wood : {})),
    );
    const hasGallows = !options.gentle && figure?.lives;
    const lines = sideBySide([...(hasGallows ? [gallows] : []), flyer(left, of, icon)]);
    return [...lines, [span(',,",,,,"",,,,",,,'.slice(0, widest(lines)), tone.good)]];
  },

  reveal({ reveal, beat, columns, t }) {
    const lines = flowed(word(reveal.words, beat, t), columns - 4);
    const width = widest(lines);
    const box = framed(
      lines.map((line) => [span(' '), ...padded(line, width)]),
      tone.wood,
    );
    const clue = paragraph(t(clueOf(reveal)), columns, tone.faint);
    const isWhole = beat >= reveal.words.flat().length;
    const across = widest([...box, ...clue]);
    return [...box, ...clue.map((line) => (isWhole ? line : [span(' '.repeat(across))]))].map(
      (line) => centred(line, across),
    );
  },
};
