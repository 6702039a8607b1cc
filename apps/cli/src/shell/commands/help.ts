import { gameIds, type Translate } from '@parlour/core';
import { Command as HelpPage } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { wrap } from '../../kit/text/wrap.ts';
import type { Command } from './command.ts';
import { COMMON_FLAGS, type Flag } from './flags.ts';
import { DEAL_FLAGS, menu } from './play.ts';

/** The flag in commander's notation, such as `--seed <TEXT>`. */
function notationOf({ name, short, value, optional }: Flag): string {
  const argument = value && (optional ? `[${value}]` : `<${value}>`);
  return [short && `-${short},`, `--${name}`, argument].filter(Boolean).join(' ');
}

export const version: string = manifest.version;

const WIDTH = 79;

function pageOf({ usage, about, flags, ignores }: Command, t: Translate): HelpPage {
  const page = new HelpPage()
    .description(t(about))
    .helpOption(false)
    .helpCommand(false)
    .optionsGroup(t('cli.help.options'))
    .configureHelp({
      helpWidth: WIDTH,
      styleTitle: (title) =>
        title === 'Usage:' ? t('cli.usage.shape', { usage: '' }).trim() : title,
      commandUsage: () => (usage ? `parlour ${usage}` : t('cli.help.pattern')),
    });
  const common = COMMON_FLAGS.filter(({ name }) => !ignores?.includes(name));
  for (const flag of [...flags, ...common]) addFlag(page, flag, t);
  return page;
}

/** A list of choices goes with the description: beside the flag, it would widen the whole column. */
function addFlag(page: HelpPage, flag: Flag, t: Translate): void {
  const choices = flag.value?.split('|') ?? [];
  if (choices.length < 2) page.option(notationOf(flag), t(flag.about));
  else
    page.option(notationOf({ ...flag, value: 'NAME' }), `${t(flag.about)} (${choices.join(', ')})`);
}

function withExamples(page: HelpPage, examples: readonly string[], t: Translate): string {
  const help = page.helpInformation().trimEnd();
  if (examples.length === 0) return help;
  return [help, '', t('cli.help.examples'), ...examples.map((line) => `  parlour ${line}`)].join(
    '\n',
  );
}

export function commandHelp(command: Command, t: Translate): string {
  const page = pageOf(command, t);
  for (const [name, about] of Object.entries(command.variables ?? {})) {
    page.addCommand(new HelpPage(name).description(t(about)).helpGroup(t('cli.help.environment')));
  }
  return withExamples(page, command.examples, t);
}

export function overview(commands: readonly Command[], t: Translate): string {
  const page = pageOf({ ...menu, flags: DEAL_FLAGS }, t);
  for (const { usage, about } of commands) {
    const group = t(gameIds().includes(usage) ? 'cli.help.games' : 'cli.help.commands');
    // A long list would widen the whole column, and the command's own help has all of it.
    const short = usage.replace(/((?:\w+\|){3}).+/, '$1…');
    page.addCommand(new HelpPage(short).description(t(about)).helpGroup(group));
  }
  const examples = commands.flatMap((command) => command.examples.slice(0, 1));
  return [withExamples(page, examples, t), '', ...wrap(t('cli.help.more'), WIDTH)].join('\n');
}
