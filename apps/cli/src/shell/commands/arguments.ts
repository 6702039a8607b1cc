import { parseArgs } from 'node:util';
import { msg, type Message } from '@parlour/core';
import { closest, distance } from 'fastest-levenshtein';
import type { Arguments, Flag } from './flags.ts';

/** Asks "Did you mean …?" if one of the names is near enough. */
export function suggest(typed: string, names: readonly string[], prefix = ''): Message[] {
  const text = typed.toLowerCase().slice(0, 40);
  const begun = text.length > 2 ? names.find((name) => name.startsWith(text)) : undefined;
  const nearest = begun ?? closest(text, names);
  const isNear = begun ?? distance(text, nearest) <= Math.min(3, Math.ceil(nearest.length / 3));
  return isNear ? [msg('cli.usage.suggestion', { name: prefix + nearest })] : [];
}

function refusalOf(argument: string, known: readonly Flag[]): Message[] {
  const [flag = ''] = argument.split('=');
  const names = known.map(({ name }) => name);
  if (names.some((name) => flag === `--${name}`))
    return [msg('cli.usage.takes-no-value', { flag })];
  return [
    msg('cli.usage.unknown-flag', { flag }),
    ...suggest(flag.replace(/^-+/, ''), names, '--'),
  ];
}

/** An optional value is no business of the parser's: it is the next word, if that looks right. */
function tokensOf(args: readonly string[], known: readonly Flag[]) {
  const options = known.map(({ name, short, value, optional }) => {
    const type = value && !optional ? 'string' : 'boolean';
    return [name, { type, ...(short && { short }) }] as const;
  });
  return parseArgs({ args, options: Object.fromEntries(options), strict: false, tokens: true })
    .tokens;
}

/**
 * Parses the known flags and ignores the rest. The first mistake is returned, not thrown, as the
 * other arguments say which language to complain in.
 */
export function readArguments(
  argv: readonly string[],
  known: readonly Flag[],
): Arguments & { readonly mistake?: readonly Message[] } {
  // The parser would take the `--guest` of `--seed --guest` for the seed.
  const lacking = argv.map((argument, at) =>
    (argv[at + 1] ?? '--').startsWith('--')
      ? known.find(({ name, value, optional }) => value && !optional && argument === `--${name}`)
      : undefined,
  );
  const args = argv.filter((_, at) => !lacking[at]);
  const flags: Record<string, string | true> = {};
  const words: string[] = [];
  const unknown: string[] = [];
  for (const token of tokensOf(args, known)) {
    if (token.kind === 'option') {
      const flag = known.find(({ name }) => name === token.name);
      if (flag && (flag.value || token.value === undefined)) flags[flag.name] = token.value ?? true;
      else unknown.push(args[token.index] ?? token.rawName);
    } else if (token.kind === 'positional') {
      const before = known.find(({ name }) => args[token.index - 1] === `--${name}`);
      if (before?.optional?.test(token.value)) flags[before.name] = token.value;
      else words.push(token.value);
    }
  }

  if (unknown[0] !== undefined) return { flags, words, mistake: refusalOf(unknown[0], known) };
  const { name, value } = lacking.find(Boolean) ?? {};
  if (!value) return { flags, words };
  return { flags, words, mistake: [msg('cli.usage.needs-value', { flag: `--${name}`, value })] };
}
