import { parseArgs } from 'node:util';
import { msg, type Message, type OptionSpec } from '@parlour/core';
import { closest, distance } from 'fastest-levenshtein';
import { Failure, WRONG_USAGE } from './failure.ts';

export interface Flag {
  readonly name: string;
  /** How help shows its value. A flag without one is a switch. */
  readonly value?: string;
  readonly short?: string;
  /** The value may be left out, so the next argument is taken only if it looks like this. */
  readonly optional?: RegExp;
  readonly about: Message;
}

export interface Arguments {
  /** A switch that was given is `true`. */
  readonly flags: Readonly<Record<string, string | true | undefined>>;
  readonly words: readonly string[];
}

export const flag = (name: string, rest: Partial<Flag> = {}): Flag => ({
  name,
  about: msg(`cli.flag.${name}`),
  ...rest,
});

export const COMMON_FLAGS: readonly Flag[] = [
  flag('lang', { value: 'TAG' }),
  flag('guest'),
  flag('plain'),
  flag('json'),
  flag('help', { short: 'h' }),
  flag('version', { short: 'v' }),
];

function valueOf(spec: OptionSpec): string | undefined {
  if (spec.kind === 'choice') return spec.values.join('|');
  return { flag: undefined, number: 'N', language: 'TAG', secret: 'TEXT' }[spec.kind];
}

export function optionFlag(game: string, spec: OptionSpec): Flag {
  return { name: spec.name, value: valueOf(spec), about: msg(`${game}.option.${spec.name}`) };
}

/** Asks "Did you mean …?" if one of the names is near enough. */
export function suggest(typed: string, names: readonly string[], prefix = ''): Message[] {
  const text = typed.toLowerCase().slice(0, 40);
  const begun = text.length > 2 ? names.find((name) => name.startsWith(text)) : undefined;
  const nearest = begun ?? closest(text, names);
  const isNear = begun ?? distance(text, nearest) <= Math.min(3, Math.ceil(nearest.length / 3));
  return isNear ? [msg('cli.usage.suggestion', { name: prefix + nearest })] : [];
}

function tokenise(argv: readonly string[], known: readonly Flag[]) {
  const options = Object.fromEntries(
    known.map(({ name, value, short, optional }) => {
      const type = value && !optional ? ('string' as const) : ('boolean' as const);
      return [name, short ? { type, short } : { type }];
    }),
  );
  return parseArgs({ args: [...argv], options, strict: false, tokens: true }).tokens;
}

/** Reads what it can and minds nothing: enough to find the command, and a language to complain in. */
export function skim(argv: readonly string[], known: readonly Flag[]): Arguments {
  const flags: Record<string, string | true> = Object.create(null) as Record<string, never>;
  const words: string[] = [];
  let open: Flag | undefined;
  for (const token of tokenise(argv, known)) {
    if (token.kind === 'option') flags[token.name] = token.value ?? true;
    if (token.kind === 'positional') {
      if (open?.optional?.test(token.value)) flags[open.name] = token.value;
      else words.push(token.value);
    }
    const isBare = token.kind === 'option' && token.value === undefined;
    open = isBare ? known.find(({ name }) => name === token.name) : undefined;
  }
  return { flags, words };
}

export function readArguments(argv: readonly string[], known: readonly Flag[]): Arguments {
  for (const token of tokenise(argv, known)) {
    if (token.kind !== 'option') continue;
    const spec = known.find(({ name }) => name === token.name);
    const named = { flag: token.rawName, value: spec?.value ?? '' };
    if (!spec) {
      const names = known.map(({ name }) => name);
      const suggestion = suggest(token.name, names, '--');
      throw new Failure(WRONG_USAGE, msg('cli.usage.unknown-flag', named), ...suggestion);
    }
    const isAnotherFlag = !token.inlineValue && token.value?.startsWith('--');
    if (spec.value && !spec.optional && (token.value === undefined || isAnotherFlag)) {
      throw new Failure(WRONG_USAGE, msg('cli.usage.needs-value', named));
    }
    if (!spec.value && token.value !== undefined) {
      throw new Failure(WRONG_USAGE, msg('cli.usage.takes-no-value', named));
    }
  }
  return skim(argv, known);
}

export function textOf({ flags }: Arguments, name: string): string | undefined {
  const value = flags[name];
  return value === true ? undefined : value;
}
