import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** Every element of a message, those inside its branches included. */
const elementsOf = (elements) =>
  elements.flatMap((element) => [
    element,
    ...Object.values(element.options ?? {}).flatMap(({ value }) => elementsOf(value)),
  ]);

/** The values that a message uses and the branches of its selects. A plural counts as its number. */
function shapeOf(elements) {
  const parts = elements.flatMap(({ type, value, options }) => {
    if (type === TYPE.literal || type === TYPE.pound) return [];
    const branches = type === TYPE.select ? Object.keys(options) : [];
    return [`{${value}}`, ...branches.map((branch) => `the branch “${branch}” of {${value}}`)];
  });
  return [...new Set(parts)];
}

const COUNTS = Array.from({ length: 125 }, (_, count) => count);

/** Forms for fractions and for millions are not asked for, as no game counts those. */
function pluralFaults({ value, options, pluralType }, tag) {
  const rules = new Intl.PluralRules(tag, { type: pluralType });
  // One that only tells none from some, and shows no number, has nothing to agree with.
  const agrees =
    Object.keys(options).some((form) => form !== 'other' && form !== '=0') ||
    elementsOf(options.other.value).some((it) => it.type === TYPE.pound || it.value === value);
  const needed = COUNTS.filter((n) => agrees && !options[`=${n}`]).map((n) => rules.select(n));
  const { pluralCategories } = rules.resolvedOptions();
  return [
    ...[...new Set(needed)]
      .filter((form) => !options[form])
      .map((form) => `lacks the plural form “${form}” of {${value}}`),
    ...Object.keys(options)
      .filter((form) => !form.startsWith('=') && !pluralCategories.includes(form))
      .map((form) => `has the plural form “${form}”, which the language lacks`),
  ];
}

function messageFaults(english, translation, tag) {
  if (english === undefined) return ['is not in English'];
  if (translation === undefined || (english && !translation.trim())) return ['is missing'];
  const elements = elementsOf(parse(translation));
  const wanted = shapeOf(elementsOf(parse(english)));
  const found = shapeOf(elements);
  return [
    ...wanted.filter((part) => !found.includes(part)).map((part) => `lacks ${part}`),
    ...found.filter((part) => !wanted.includes(part)).map((part) => `adds ${part}`),
    ...elements.filter(({ type }) => type === TYPE.plural).flatMap((it) => pluralFaults(it, tag)),
  ];
}

/** What is wrong with a catalogue, going by the English one. */
export function catalogueFaults(english, translated, tag) {
  return Object.keys({ ...english, ...translated }).flatMap((id) =>
    messageFaults(english[id], translated[id], tag).map((fault) => `${id} ${fault}`),
  );
}

/** The text of a message that a player might see, without the names of its values and branches. */
export const proseOf = (message) =>
  elementsOf(parse(message))
    .filter(({ type }) => type === TYPE.literal)
    .map(({ value }) => value)
    .join(' ');
