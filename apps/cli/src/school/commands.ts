// A teacher's commands.
import { loadGame, msg, TEST_GAME } from '@parlour/core';
import { languageLine } from '@parlour/core/lists';
import {
  ACTIVITIES,
  BY_NAME,
  classLink,
  classLinks,
  classResults,
  classSpecs,
  columnsOf,
  commonSlips,
  gridBlocks,
  gridCsv,
  sortedPupils,
  type ClassGrid,
  type GridOrder,
} from '@parlour/core/school';
import { complain, print, printJson } from '../kit/text/print.ts';
import { send } from '../platform/stdio.ts';
import { accepted, type Call, type Command } from '../shell/commands/command.ts';
import { FAILED, Failure, WRONG_USAGE } from '../shell/commands/failure.ts';
import { flag, optionFlag, textOf } from '../shell/commands/flags.ts';
import { LIST_FLAGS, listFile } from '../shell/commands/list-file.ts';
import { givenOptions } from '../shell/commands/play.ts';
import { printBlocks, readList } from '../shell/commands/report.ts';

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
  const options = await givenOptions(game, call, true);
  const list = accepted(await readList(accepted(listFile(call.words[1] ?? '', call)), call));
  const host = { ...call.host, guest: call.guest };
  const plan = { list, game, options, label: textOf(call, 'for') };
  const { code, link, assignment, warnings } = accepted(await classLink(host, plan));
  const { t, lang } = await call.translation();
  const { words, skipped, doubts, whole } = list;
  const guess = whole?.isLangGuess && game.narration.dictate ? [languageLine(whole, lang)] : [];
  const summary = msg('preview.summary', { words: words.length, skipped: skipped.length });
  const remarks = [...(skipped.length > 0 ? [summary] : []), ...doubts, ...guess, ...warnings].map(
    (remark) => t(remark),
  );
  remarks.forEach(complain);
  if (call.json)
    printJson({ code, link, assignment: assignment.id, date: assignment.date, warnings: remarks });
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
    takes: [1, 2],
    flags: [
      flag('activity', { value: ACTIVITIES.join('|') }),
      flag('for', { value: 'NAME' }),
      ...settings,
      ...LIST_FLAGS,
    ],
    areas: ['lists', ...ACTIVITIES],
    examples: [
      `class link week-12.xlsx --activity ${TEST_GAME} --for 3B`,
      'class link week-12.txt --difficulty easy',
    ],
    run: (call) =>
      makeLink(
        call,
        settings.map(({ name }) => name),
      ),
  };
}

function gridJson(grid: ClassGrid): object {
  const { assignment, list, lang, game, level, words, hardest } = grid;
  const { id, date, label } = assignment ?? {};
  const pupils = grid.pupils.map(({ name, tries }) => ({ name, words: tries.filter(Boolean) }));
  return { assignment: id, date, label, list, lang, game, level, words, pupils, hardest };
}

function givenOrder(grid: ClassGrid, call: Call): GridOrder {
  const value = textOf(call, 'sort') ?? 'name';
  const by = columnsOf(grid)[['name', 'score', ...grid.words].indexOf(value)];
  if (!by) throw new Failure(WRONG_USAGE, msg('grid.sort.unknown', { value }));
  return { by, isReversed: false };
}

const list: Command = {
  usage: 'class list',
  about: msg('cli.command.class-list'),
  takes: [1, 1],
  flags: [],
  areas: [],
  examples: ['class list'],
  async run(call) {
    const { t } = await call.translation();
    const { links, problems } = await classLinks({ ...call.host, guest: call.guest });
    const warnings = [...problems, ...links.flatMap((one) => one.warnings)].map((one) => t(one));
    new Set(warnings).forEach(complain);
    if (call.json) {
      const assignments = links.map(({ assignment, pupils, code, link }) => {
        const { id, date, label, list, game, options } = assignment;
        return { assignment: id, date, label, list: list.name, game, options, pupils, code, link };
      });
      printJson({ assignments });
      return;
    }
    const entries = links.map(({ title, assignment, pupils, code, link }) => {
      const results = `parlour class results --assignment ${assignment.id}`;
      const count = t('cli.pair', { label: t('grid.pupils', { count: pupils }), value: results });
      return [t(title), link ?? code, pupils > 0 ? count : t('grid.empty')].join('\n');
    });
    print(entries.join('\n\n') || t('cli.class.no-links'));
  },
};

const results: Command = {
  usage: 'class results CODE…',
  about: msg('cli.command.class-results'),
  takes: [1, Infinity],
  flags: [
    flag('csv'),
    flag('sort', { value: 'COLUMN', about: msg('grid.sort.flag') }),
    flag('assignment', { value: 'ID' }),
  ],
  areas: ['slips'],
  examples: [
    'class results P1.AAAA… P1.AAAB…',
    'class results --sort score',
    'class results --csv > week-12.csv',
  ],
  async run(call) {
    if (call.json && call.flags.csv) {
      throw new Failure(WRONG_USAGE, msg('cli.usage.clash', { flags: ['--csv', '--json'] }));
    }
    const { t } = await call.translation();
    const host = { ...call.host, guest: call.guest };
    const [codes, wanted] = [call.words.slice(1), textOf(call, 'assignment')];
    const { grid, problems } = accepted(await classResults(host, codes, t, wanted));
    for (const problem of problems) complain(t(problem));
    const order = grid ? givenOrder(grid, call) : BY_NAME;
    const sorted = grid && { ...grid, pupils: sortedPupils(grid, order) };
    const kinds = grid ? await commonSlips(host.content, grid) : [];
    if (call.json) {
      printJson({
        pupils: [],
        ...(sorted && { ...gridJson(sorted), kinds }),
        problems: problems.map((one) => t(one)),
      });
    }
    if (!grid || !sorted) throw new Failure(FAILED, msg('cli.error.no-hand-ins'));
    if (call.flags.csv) send('stdout', gridCsv(sorted, t, host.systemLocale?.()));
    else if (!call.json) await printBlocks(gridBlocks(grid, false, order, kinds), t, call);
  },
};

const either: Command = {
  usage: 'class link|results|list',
  about: msg('cli.command.class'),
  takes: [0, Infinity],
  flags: [],
  areas: [],
  examples: [`class link week-12.xlsx --activity ${TEST_GAME}`, ...results.examples],
  run() {
    throw new Failure(WRONG_USAGE, msg('cli.usage.shape', { usage: `parlour ${either.usage}` }));
  },
};

export function classCommand(action?: string): Command | Promise<Command> {
  if (action === 'link') return link();
  if (action === 'list') return list;
  return action === 'results' ? results : either;
}
