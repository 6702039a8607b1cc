import { gameIds, type Translate } from '@parlour/core';
import manifest from '../../package.json' with { type: 'json' };
import { wrap } from '../text/wrap.ts';
import type { Command } from './command.ts';
import { COMMON_FLAGS, type Flag } from './flags.ts';
import { DEAL_FLAGS } from './play.ts';

export const version: string = manifest.version;

const WIDTH = 79;
const COLUMN = 26;

function entry(term: string, about: string): string[] {
  const [first = '', ...rest] = wrap(about, WIDTH - COLUMN);
  const indent = (line: string): string => ' '.repeat(COLUMN) + line;
  const head = `  ${term}  `;
  const top =
    head.length > COLUMN ? [head.trimEnd(), indent(first)] : [head.padEnd(COLUMN) + first];
  return [...top, ...rest.map(indent)];
}

function flagEntries(flags: readonly Flag[], t: Translate): string[] {
  return flags.flatMap(({ name, value, short, optional, about }) => {
    const shown = optional ? `[${value ?? ''}]` : value;
    return entry([short && `-${short},`, `--${name}`, shown].filter(Boolean).join(' '), t(about));
  });
}

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ['', title, ...lines] : [];

const examples = (lines: readonly string[], t: Translate): string[] =>
  section(
    t('cli.help.examples'),
    lines.map((line) => `  parlour ${line}`),
  );

export function commandHelp(command: Command, t: Translate): string[] {
  return [
    t('cli.usage.shape', { usage: `parlour ${command.usage}` }),
    ...wrap(t(command.about), WIDTH),
    ...section(t('cli.help.options'), flagEntries([...command.flags, ...COMMON_FLAGS], t)),
    ...examples(command.examples, t),
  ];
}

export function overview(commands: readonly Command[], t: Translate): string[] {
  const list = (some: readonly Command[]): string[] =>
    some.flatMap(({ usage, about }) => entry(usage, t(about)));
  const games = gameIds().length;
  return [
    t('cli.usage.shape', { usage: t('cli.help.pattern') }),
    ...wrap(t('cli.command.menu'), WIDTH),
    ...section(t('cli.help.games'), list(commands.slice(0, games))),
    ...section(t('cli.help.commands'), list(commands.slice(games))),
    ...section(t('cli.help.options'), flagEntries([...DEAL_FLAGS, ...COMMON_FLAGS], t)),
    ...examples(
      commands.flatMap((command) => command.examples.slice(0, 1)),
      t,
    ),
    '',
    ...wrap(t('cli.help.more'), WIDTH),
  ];
}
