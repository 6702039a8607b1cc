// The slips that it takes a knowledge of English to see.
import { MARK_SLIPS, slip, SWAP, UNDOUBLED, type Slip } from './slips-common.ts';

/** Real endings, and what children write for them. */
const ENDINGS: readonly (readonly [wanted: string, typed: string])[] = [
  ['s?[st]ion|cian', '(?:sh|ch|s?s|t|c|zh?)(?:i?[aeou]|i)?n'],
  ['[ct]ious', '(?:sh|[cst])[ie]?(?:ou|[aeiou])ss?'],
  ['[ct]ial', '(?:sh|[cst])(?:i?[aeou]ll?|le?)'],
  ['[st]ure', '(?:t?ch|sh|zh?|[jst])(?:[eou]re?|a)'],
  ['ous', '(?:ou|[aeiou])s[se]?'],
  ['[ai]bl[ey]', '[aeiu]b(?:l[ey]|[aeu]ll?y?)'],
  ['[ae]n(?:t|c[ey])', '[aeiu]n(?:t|[cs][ey]?)'],
  ['[aeo]ry', '[aeiou]?r[ey]y?'],
  ['(?<![aeiou])(?:le|[aei]l)|(?<=f)ul', '[aeiou]{0,2}ll?e?'],
  ['(?:al|e|i|l)?ly', '(?:al|[eily])?l(?:e?y|ee?|ie?)'],
  ['(?<![aeiou])s', 'es|z'],
  ['(?<!e)ed', '[ei]?d|t'],
  ['ied', 'ye?d|ide?|eed'],
  ['i?es', 'ye?s|i?[sz]|ees'],
  ['i(?:er|est|ness|ment|ful|less)', 'y(?:er|est|ness|ment|ful|less)'],
  ['e?ing|ying', '[ei]ing|in'],
  ['(?<![aeiou])(?:[aeo]r|our|re)', '[aeiou]r|our|re|a'],
  ['(?<![aeiou])e?y', 'e?y|ee?|ie?'],
];

/** An ending follows a stem with a vowel of its own, so “bed” and “sing” have none. */
const ending = (pattern: string, stem: string): RegExp =>
  new RegExp(`(?<=${stem})(?:${pattern})(?=s?$)`, 'y');

const SILENT = [
  '(?<![a-z])(?:[gkp](?=n)|w(?=r|ho[lms]|o$)|p(?=s)|h(?=our|onest|ono|eir))',
  '(?<=m)[bn](?=(?:s|ed|ing)?$)|(?<=clim|plum)b|b(?=t)|(?<=i)g(?=n(?:s|ed|ing|er)?$)',
  '(?<=[aiu])gh(?=t)(?<!laugh|draugh)|(?<=ei|hou|[bdl]ou|[ho]rou|[hs]i)gh',
  '(?<=(?<![a-z])[gw]|r|sc|ve|ex)h|(?<=s)c(?=[eiy]|le)|(?<=[sf])t(?=le|en$)|(?<=ris)t(?=m)',
  '(?<=a)l(?=[fkm]|ve)|(?<=ou)l(?=d(?!er))|(?<=[fy]o)l(?=k)|(?<=i)s(?=land|le$)|(?<=ns|^[st])w(?=er|ord|o$)',
  '(?<=[gb])u(?=[aeiy])(?<!langu|pengu)|(?<=[gq])ue$|d(?=g|j|nes)|t(?=ch)|(?<=cu)p(?=b)|(?<=cei)p',
  '(?<=enviro|gover)n|(?<=feb)r|(?<=ya)ch|(?<=[aeiouy][^aeiouy]{1,2})e(?=s?$|ly$|ment|ful|less)',
  // A vowel that is swallowed, as in “different” and “chocolate”.
  '(?<=[aeiou][^aeiou]{1,2})[aeio](?=[lr][aeiouy])|(?<=veg)e|(?<=bus)i',
].join('|');

/** The ways to write a vowel sound. An r belongs to it only where no vowel follows. */
const VOWEL = /(?:(?:[aeo]?[iu])gh|[aeiou]{1,3}(?:w|y)?|y)/y;
const WITH_R = /(?:[aeiou]{1,2}re?(?![aeiouy])|a[uw]|[ao]ugh)/y;
const SHORT = /[aeiou]{1,2}(?![aeiou])|y/y;

/** A vowel and a last e are one spelling, as in “cake” and “caik”, or “nite” and “night”. */
const SPLIT: Slip = {
  kind: 'vowel',
  spans({ word, typed, i, j }) {
    const pattern = /^(?:[aeiouy]([^aeiouwy])e|(?:e?igh|[aeiou][aeiouwy])([^aeiouwy]))(?![aeiou])/;
    const [a, b] = [pattern.exec(word.slice(i)), pattern.exec(typed.slice(j))];
    if (!a || !b || (a[1] ?? a[2]) !== (b[1] ?? b[2])) return [];
    return [[a[0].length, b[0].length]];
  },
};

export const ENGLISH_SLIPS: readonly Slip[] = [
  ...MARK_SLIPS,
  UNDOUBLED,
  slip('double', /(?:)/y, /(?<=([^aeiou\P{L}]))\1/uy),
  ...ENDINGS.map(([wanted, typed]) => {
    // “cried” and “flies” have lost their stem's only vowel to the ending.
    const stem = /^i(?:ed|\?es)/.test(wanted) ? '..' : '[aeiouy].*';
    return slip('ending', ending(wanted, stem), ending(typed, ''));
  }),
  SWAP,
  slip('silent', new RegExp(SILENT, 'y')),
  SPLIT,
  slip('vowel', VOWEL, VOWEL),
  slip('vowel', SHORT, SHORT),
  slip('vowel', WITH_R, WITH_R),
  slip('vowel', WITH_R, SHORT),
];
