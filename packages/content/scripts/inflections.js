// prettier-ignore
const ENDINGS = [
  [/i(es|ed|er|est|ly)$/, 'y'],     // ponies, happier, busily
  [/(?<!s)s$/, ''],                 // cats
  [/(?<=[sxzho])es$/, ''],          // boxes
  [/(ed|ing|est|ly)$/, ''],         // jumped, slowly
  [/(ed|ing|est)$/, 'e'],           // baking
  [/(.)\1(ed|ing|est)$/, '$1'],     // hopping
  [/(?<=[bpt])ly$/, 'le'],          // gently
  [/ically$/, 'ic'],                // basically
];

/** What an English word would be without a regular ending. Not all of these are words. */
export function baseForms(word) {
  return ENDINGS.filter(([ending]) => ending.test(word))
    .map(([ending, base]) => word.replace(ending, base))
    .filter((base) => base.length > 2);
}
