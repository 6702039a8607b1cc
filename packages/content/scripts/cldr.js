// What Unicode CLDR calls emoji and countries.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** Arabic and Hebrew are written without their vowel signs, which CLDR gives now and then. */
const tidy = (text) =>
  text
    .normalize('NFC')
    .replace(/[\u0591-\u05bd\u05c1\u05c2\u064b-\u0652\u0640\u200e\u200f]/g, '')
    .replace(/['ʼ]/g, '’')
    .trim();

/** Whether a name holds a keyword, perhaps with another ending, as “szklanka mleka” holds “mleko”. */
const holds = (name, keyword) =>
  name.toLowerCase().includes(keyword.slice(0, Math.max(3, keyword.length - 1)).toLowerCase());

/** A keyword of more emoji than this is a heading, such as “food” or “sport”. */
const MOST_USES = 12;

/** Makes a function that names a concept's picture, in the way that its `namedBy` says. */
export function pictureNamer(locale) {
  const { annotations } = require(
    `cldr-annotations-full/annotations/${locale}/annotations.json`,
  ).annotations;
  const annotationOf = (emoji) => annotations[emoji.replaceAll('\ufe0f', '')];
  const nameOf = (emoji) => tidy(annotationOf(emoji)?.tts?.[0].split(/[,،]/)[0] ?? '');
  const keywordsOf = (emoji) => annotationOf(emoji)?.default ?? [];
  const isHeading = (keyword) =>
    Object.values(annotations).filter((it) => it.default?.includes(keyword)).length > MOST_USES;

  /** “Lion face” gives “lion”: the shortest keyword in the name that other faces do not have. */
  function withoutFace(emoji) {
    const common = ['🐶', '🐱', '😀'].flatMap(keywordsOf);
    return keywordsOf(emoji)
      .filter((keyword) => !common.includes(keyword) && holds(nameOf(emoji), tidy(keyword)))
      .sort((a, b) => a.length - b.length)[0];
  }

  /** “Red apple” and “green apple” give “apple”: the one keyword that they share and that fits. */
  function sharedBy([first, ...others]) {
    const shared = keywordsOf(first).filter((keyword) =>
      others.every((other) => keywordsOf(other).includes(keyword)),
    );
    const inName = shared.filter((keyword) => holds(nameOf(first), tidy(keyword)));
    const fitting = inName.length > 0 || shared.some(isHeading) ? inName : shared;
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  return ({ picture, namedBy = picture }) => {
    if (!picture || namedBy === '-') return '';
    if (namedBy === 'face') return tidy(withoutFace(picture) ?? nameOf(picture));
    return namedBy.includes(' ') ? tidy(sharedBy(namedBy.split(' ')) ?? '') : nameOf(namedBy);
  };
}

/** Makes a function that names a country by its code, without the other name that CLDR may add. */
export function countryNamer(locale) {
  const { territories } = require(`cldr-localenames-full/main/${locale}/territories.json`).main[
    locale
  ].localeDisplayNames;
  return (code) => territories[code] && tidy(territories[code].replace(/ ?\(.*\)/, ''));
}
