import { createRequire } from 'node:module';
import { concepts } from './concepts.js';

const require = createRequire(import.meta.url);

/** An emoji's code points in hex, without the one that only asks for colour. */
const codeOf = (emoji) =>
  Array.from(emoji.replaceAll('\ufe0f', ''), (part) => part.codePointAt(0).toString(16)).join('-');

/** Pairs of a file's name and its SVG, for every picture but the flags, which Fluent Emoji lacks. */
export function drawPictures() {
  const { icons, width, height } = require('@iconify-json/fluent-emoji-flat/icons.json');
  const names = new Map(
    Object.entries(require('@iconify-json/fluent-emoji-flat/chars.json')).map(([code, name]) => [
      code.replaceAll('-fe0f', ''),
      name,
    ]),
  );
  const svgOf = (icon) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${icon.width ?? width} ${icon.height ?? height}">${icon.body}</svg>`;

  return [...concepts.values()]
    .filter(({ category, picture }) => picture && category !== 'countries')
    .map(({ key, picture }) => {
      const icon = icons[names.get(codeOf(picture))];
      if (!icon) throw new Error(`data/concepts, ${key}: Fluent Emoji has no ${picture}.`);
      return [`${codeOf(picture)}.svg`, svgOf(icon)];
    });
}
