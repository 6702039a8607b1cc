import { msg, type Message } from '../base/message.ts';
import { refuse, type Refusal } from '../base/refusal.ts';
import { CATEGORIES } from '../base/words/list.ts';
import type { Content } from './content.ts';

type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

/**
 * One option of a game. Its flag, URL parameter and form row all follow from this. Its label is the
 * message `<game>.option.<name>`, and a choice's label is `<game>.option.<name>.<value>`.
 */
export type OptionSpec = {
  /** Lower case with hyphens, as in the flag. */
  readonly name: string;
  /** Forms leave the option out when this says that it has no effect. */
  readonly applies?: (options: Options) => boolean;
  /** About comfort, not the puzzle: the player's own value holds in dailies and shared games. */
  readonly personal?: true;
  /** A personal option that gives answers away, so it does not follow the player into a test. */
  readonly reveals?: true;
  /** A personal option that stays on once a link has asked for it, as it spares a child something. */
  readonly sticks?: true;
  /** It chooses among the built-in words, so it means nothing to a word list. */
  readonly picksWords?: true;
  /** A flag that holds for a game and its repeats. No form has it, and it is never saved. */
  readonly isForOneRun?: true;
  /** A value that forms accept only after showing `<game>.option.<name>.caution`. */
  readonly caution?: OptionValue;
} & (
  | {
      readonly kind: 'choice';
      readonly values: readonly string[];
      /** Without one, a person is asked (`<game>.option.<name>.ask`) and `deal` picks for a program. */
      readonly default?: string;
      /** Each value has a line of detail, `<game>.option.<name>.<value>.detail`. */
      readonly detailed?: true;
      /** An emoji for each value. */
      readonly icons?: Readonly<Record<string, string>>;
    }
  | { readonly kind: 'flag' }
  | {
      readonly kind: 'number';
      readonly min: number;
      readonly max: number;
      /** Without one, it holds for a game and its repeats, and is never saved as a setting. */
      readonly default?: number;
      /** The values that forms offer. */
      readonly offered: readonly number[];
    }
  /** One of the content's word languages. Left out, it is the language of the interface. */
  | { readonly kind: 'language' }
  /** Typed by a friend, unseen (`<game>.option.<name>.ask`). Never in a URL, never remembered. A second one is a clue to the first. */
  | { readonly kind: 'secret' }
);

/** Every game has this option, under this name. */
export const difficulty: OptionSpec = {
  name: 'difficulty',
  kind: 'choice',
  values: ['easy', 'normal', 'hard'],
  default: 'normal',
};

/** Games with letters have these options, under these names. */
export const category: OptionSpec = {
  name: 'category',
  kind: 'choice',
  values: CATEGORIES,
  icons: { countries: '🌍', animals: '🐱', foods: '🍎', objects: '🌂' },
};
export const pictures: OptionSpec = { name: 'pictures', kind: 'flag', picksWords: true };
export const abcKeys: OptionSpec = { name: 'abc-keys', kind: 'flag', personal: true };

/** The supported language for a tag or locale name such as `de-AT` or `ru_RU.UTF-8`. */
export function matchLanguage(tag: string, languages: readonly string[]): string | undefined {
  const wanted = tag
    .toLowerCase()
    .replace('_', '-')
    .replace(/[.@].*/, '');
  return [wanted, wanted.replace(/-.*/, '')]
    .map((candidate) => languages.find((lang) => lang.toLowerCase() === candidate))
    .find(Boolean);
}

function readValue(
  spec: OptionSpec,
  given: OptionValue,
  languages: readonly string[],
): OptionValue | Refusal {
  const text = String(given);
  const named = { name: spec.name, value: text };
  const among = (values: readonly string[]): Refusal =>
    refuse('option', 'choice', { ...named, values });
  switch (spec.kind) {
    case 'choice':
      return spec.values.find((value) => value === text.toLowerCase()) ?? among(spec.values);
    case 'language':
      return matchLanguage(text, languages) ?? among(languages);
    case 'flag':
      return readFlag(text) ?? among(['1', '0']);
    case 'number':
      return /^\d+$/.test(text) && Number(text) >= spec.min && Number(text) <= spec.max
        ? Number(text)
        : refuse('option', 'number', { ...named, min: spec.min, max: spec.max });
    case 'secret':
      return text;
  }
}

function readFlag(text: string): boolean | undefined {
  if (/^(|1|true|yes|on)$/i.test(text)) return true;
  return /^(0|false|no|off)$/i.test(text) ? false : undefined;
}

/** Checks the options that were given, as flags or URL parameters. Other names are passed over. */
export function readOptions(
  specs: readonly OptionSpec[],
  given: Readonly<Record<string, OptionValue | undefined>>,
  languages: readonly string[],
): { options: Options } | Refusal {
  const options: Record<string, OptionValue> = {};
  for (const spec of specs) {
    const raw = given[spec.name];
    if (raw === undefined) continue;
    const value = readValue(spec, raw, languages);
    if (typeof value === 'object') return value;
    options[spec.name] = value;
  }
  return { options };
}

/** The same, for options that may name a word language, the list of which loads only if they do. */
export async function checkOptions(
  specs: readonly OptionSpec[],
  given: Readonly<Record<string, OptionValue | undefined>>,
  content: Content,
): Promise<{ options: Options } | Refusal> {
  const namesOne = specs.some(({ kind, name }) => kind === 'language' && given[name] !== undefined);
  const languages = namesOne ? await content.wordLanguages() : [];
  return readOptions(
    specs,
    given,
    languages.map(({ tag }) => tag),
  );
}

export function withDefaults(specs: readonly OptionSpec[], options: Options): Options {
  const defaults: Record<string, OptionValue> = {};
  for (const spec of specs) {
    if (spec.kind === 'flag') defaults[spec.name] = false;
    else if ('default' in spec && spec.default !== undefined) defaults[spec.name] = spec.default;
  }
  return { ...defaults, ...options };
}

/** The options whose spec passes a test. */
export function keepOptions(
  specs: readonly OptionSpec[],
  options: Options,
  keep: (spec: OptionSpec) => boolean,
): Options {
  const names = new Set(specs.filter(keep).map((spec) => spec.name));
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.has(name)));
}

/** The labels of the choices that were made, in the order of `choices`. */
export function choiceNames(game: string, choices: Partial<Options>): Message[] {
  return Object.entries(choices).flatMap(([name, value]) =>
    value === undefined ? [] : msg(`${game}.option.${name}.${String(value)}`),
  );
}
