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

interface Token {
  /** As it was typed, without any value. */
  readonly typed: string;
  readonly name: string;
  readonly spec?: Flag;
  readonly value?: string;
}

/** Node's parseArgs has no optional values, and takes a twentieth of line mode's start to load. */
function tokenise(
  argv: readonly string[],
  known: readonly Flag[],
): { tokens: Token[]; words: string[] } {
  const rest = [...argv];
  const tokens: Token[] = [];
  const words: string[] = [];
  for (let next; (next = rest.shift()) !== undefined;) {
    const [, typed, inline] = /^(--?[^=]+)(?:=([^]*))?$/.exec(next) ?? [];
    if (next === '--') words.push(...rest.splice(0));
    else if (typed === undefined) words.push(next);
    else {
      const spec = known.find(
        ({ name, short }) => typed === `--${name}` || (short && typed === `-${short}`),
      );
      const follows =
        spec?.value && rest[0] !== undefined && (spec.optional ?? /^(?!--)/).test(rest[0]);
      const value = inline ?? (follows ? rest.shift() : undefined);
      tokens.push({ typed, name: spec?.name ?? typed.replace(/^-+/, ''), spec, value });
    }
  }
  return { tokens, words };
}

/** Parses the known flags and ignores the rest: enough to find the command, and a language to complain in. */
export function skim(argv: readonly string[], known: readonly Flag[]): Arguments {
  const { tokens, words } = tokenise(argv, known);
  return {
    flags: Object.fromEntries(tokens.map(({ name, value }) => [name, value ?? true])),
    words,
  };
}

export function readArguments(argv: readonly string[], known: readonly Flag[]): Arguments {
  for (const { typed, name, spec, value } of tokenise(argv, known).tokens) {
    const named = { flag: typed, value: spec?.value ?? '' };
    if (!spec) {
      const suggestion = suggest(
        name,
        known.map((other) => other.name),
        '--',
      );
      throw new Failure(WRONG_USAGE, msg('cli.usage.unknown-flag', named), ...suggestion);
    }
    if (spec.value && !spec.optional && value === undefined) {
      throw new Failure(WRONG_USAGE, msg('cli.usage.needs-value', named));
    }
    if (!spec.value && value !== undefined) {
      throw new Failure(WRONG_USAGE, msg('cli.usage.takes-no-value', named));
    }
  }
  return skim(argv, known);
}

export function textOf({ flags }: Arguments, name: string): string | undefined {
  const value = flags[name];
  return value === true ? undefined : value;
}
