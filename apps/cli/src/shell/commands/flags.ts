import { msg, type Message, type OptionSpec } from '@parlour/core';

export interface Flag {
  readonly name: string;
  /** How help shows its value. A flag without one is a switch. */
  readonly value?: string;
  readonly short?: string;
  /** The value may be left out, so the next argument is taken only if it looks like this. */
  readonly optional?: RegExp;
  readonly about: Message;
  /** What a shell offers for a value that is not simply one of a list. */
  readonly suggest?: () => Promise<readonly string[]> | readonly string[];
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

/** A range no longer than this is offered whole. */
const FEW = 12;

function numbersOf({ min, max, offered }: Extract<OptionSpec, { kind: 'number' }>): string[] {
  const count = max - min + 1;
  return (count <= FEW ? Array.from({ length: count }, (_, at) => min + at) : offered).map(String);
}

export function optionFlag(game: string, spec: OptionSpec): Flag {
  return {
    name: spec.name,
    value: valueOf(spec),
    about: msg(`${game}.option.${spec.name}`),
    suggest: spec.kind === 'number' ? () => numbersOf(spec) : undefined,
  };
}

export function textOf({ flags }: Arguments, name: string): string | undefined {
  const value = flags[name];
  return value === true ? undefined : value;
}
