// A teacher's commands.
import { msg, TEST_GAME } from '@parlour/core';
import {
  ACTIVITIES,
  BY_NAME,
  classLink,
  classLinks,
  classResults,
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
import { flag, textOf } from '../shell/commands/flags.ts';
import { printBlocks } from '../shell/commands/report.ts';
import { givenPlan, planFlags } from './plan.ts';

const link = async (): Promise<Command> => ({
  usage: 'class link FILE',
  about: msg('cli.command.class-link'),
  takes: [1, 2],
  flags: await planFlags(),
  areas: ['lists', ...ACTIVITIES],
  examples: [
    `class link week-12.xlsx --activity ${TEST_GAME} --for 3B`,
    'class link week-12.txt --difficulty easy',
  ],
  async run(call) {
    const { plan, remarks } = await givenPlan(call, call.words[1]);
    const made = accepted(await classLink({ ...call.host, guest: call.guest }, plan));
    const { code, link, assignment } = made;
    const { t } = await call.translation();
    const warnings = [...remarks, ...made.warnings.map((warning) => t(warning))];
    warnings.forEach(complain);
    if (call.json)
      printJson({ code, link, assignment: assignment.id, date: assignment.date, warnings });
    else print(link ?? code);
  },
});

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
  usage: 'class new|set|book|cards|key|recover|link|results|list',
  about: msg('cli.command.class'),
  takes: [0, Infinity],
  flags: [],
  areas: [],
  examples: [
    'class new 3B --pupils register.csv',
    'class set 3B week-12.xlsx --test',
    'class book 3B',
    `class link week-12.xlsx --activity ${TEST_GAME}`,
  ],
  run() {
    throw new Failure(WRONG_USAGE, msg('cli.usage.shape', { usage: `parlour ${either.usage}` }));
  },
};

export async function classCommand(action = ''): Promise<Command> {
  if (action === 'link') return link();
  if (action === 'list') return list;
  if (action === 'results') return results;
  const { CLASS_COMMANDS, setCommand } = await import('./class-commands.ts');
  if (action === 'set') return setCommand();
  return (Object.hasOwn(CLASS_COMMANDS, action) ? CLASS_COMMANDS[action] : undefined) ?? either;
}
