// A teacher's commands.
import { loadGame, msg } from '@parlour/core';
import {
  ACTIVITIES,
  classLink,
  classResults,
  gridBlocks,
  gridCsv,
  classSpecs,
} from '@parlour/core/tasks';
import { send } from '../host/stdio.ts';
import { complain, print, printJson } from '../text/print.ts';
import { accepted, type Call, type Command } from './command.ts';
import { FAILED, Failure, WRONG_USAGE } from './failure.ts';
import { flag, optionFlag, textOf } from './flags.ts';
import { LIST_FLAGS, listFile } from './list-file.ts';
import { givenOptions } from './play.ts';
import { printBlocks } from './report.ts';
import { readList } from './words.ts';

async function makeLink(call: Call, settings: readonly string[]): Promise<void> {
  const value = textOf(call, 'activity') ?? ACTIVITIES[0] ?? '';
  if (!ACTIVITIES.includes(value)) {
    throw new Failure(
      WRONG_USAGE,
      msg('option.refused.choice', { name: 'activity', value, values: ACTIVITIES }),
    );
  }
  const game = await loadGame(value);
  const stray = settings.find(
    (name) => name in call.flags && !classSpecs(game).some((spec) => spec.name === name),
  );
  if (stray) {
    throw new Failure(
      WRONG_USAGE,
      msg('cli.usage.clash', { flags: [`--${stray}`, `--activity ${value}`] }),
    );
  }
  const options = await givenOptions(game, call);
  const list = accepted(await readList(accepted(listFile(call.words[1] ?? '', call)), call));
  const host = { ...call.host, guest: call.guest };
  const { code, link, warnings } = accepted(await classLink(host, list, game, options));
  const { t } = await call.translation();
  const { words, skipped, doubts } = list;
  const summary = msg('preview.summary', { words: words.length, skipped: skipped.length });
  const remarks = [...(skipped.length > 0 ? [summary] : []), ...doubts, ...warnings].map((remark) =>
    t(remark),
  );
  remarks.forEach(complain);
  if (call.json) printJson({ code, link, warnings: remarks });
  else print(link ?? code);
}

async function link(): Promise<Command> {
  const games = await Promise.all(ACTIVITIES.map(loadGame));
  const flags = games.flatMap((game) => classSpecs(game).map((spec) => optionFlag(game.id, spec)));
  const settings = flags.filter(
    ({ name }, at) => flags.findIndex((other) => other.name === name) === at,
  );
  return {
    usage: 'class link FILE',
    about: msg('cli.command.class-link'),
    takes: [2, 2],
    flags: [flag('activity', { value: ACTIVITIES.join('|') }), ...settings, ...LIST_FLAGS],
    areas: ['lists', ...ACTIVITIES],
    examples: [
      'class link week-12.xlsx --activity spell',
      'class link week-12.txt --difficulty easy',
    ],
    run: (call) =>
      makeLink(
        call,
        settings.map(({ name }) => name),
      ),
  };
}

const results: Command = {
  usage: 'class results CODE…',
  about: msg('cli.command.class-results'),
  takes: [1, Infinity],
  flags: [flag('csv')],
  areas: [],
  examples: ['class results P1.AAAA… P1.AAAB…', 'class results --csv > week-12.csv'],
  async run(call) {
    if (call.json && call.flags.csv) {
      throw new Failure(WRONG_USAGE, msg('cli.usage.clash', { flags: ['--csv', '--json'] }));
    }
    const { t, lang } = await call.translation();
    const host = { ...call.host, guest: call.guest };
    const { grid, problems } = accepted(await classResults(host, call.words.slice(1), t));
    for (const problem of problems) complain(t(problem));
    if (call.json) {
      const pupils = grid?.pupils.map(({ name, tries }) => ({
        name,
        words: tries.filter(Boolean),
      }));
      printJson({ ...grid, pupils: pupils ?? [], problems: problems.map((problem) => t(problem)) });
    }
    if (!grid) throw new Failure(FAILED, msg('cli.error.no-hand-ins'));
    if (call.flags.csv) send('stdout', gridCsv(grid, t, lang));
    else if (!call.json) await printBlocks(gridBlocks(grid, false), t, call);
  },
};

const either: Command = {
  usage: 'class link|results',
  about: msg('cli.command.class'),
  takes: [0, Infinity],
  flags: [],
  areas: [],
  examples: ['class link week-12.xlsx --activity spell', ...results.examples],
  run() {
    throw new Failure(WRONG_USAGE, msg('cli.usage.shape', { usage: `parlour ${either.usage}` }));
  },
};

export function classCommand(action?: string): Command | Promise<Command> {
  if (action === 'link') return link();
  return action === 'results' ? results : either;
}
