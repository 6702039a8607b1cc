// The commands of a class that has pupils and a book.
import { MAX_REGISTER_BYTES, msg, type Translate } from '@parlour/core';
import { bookCsv, type Book, type PupilCard, type Synced } from '@parlour/core/class-tasks';
import { ACTIVITIES } from '@parlour/core/school';
import { complain, print, printJson } from '../kit/text/print.ts';
import { readFile } from '../platform/files.ts';
import { send } from '../platform/stdio.ts';
import { accepted, type Call, type Command } from '../shell/commands/command.ts';
import { FAILED, Failure, WRONG_USAGE } from '../shell/commands/failure.ts';
import { flag, textOf } from '../shell/commands/flags.ts';
import { printBlocks } from '../shell/commands/report.ts';
import { perform, type Task } from './class-task.ts';
import { givenPlan, planFlags } from './plan.ts';

async function showCards(
  call: Call,
  task: Task<Synced & { cards: PupilCard[] }>,
): Promise<Translate> {
  const { cards, head, t } = await perform(call, task);
  const pupils = cards.map(({ pupil, code, link = code }) => {
    const { id, name, group, picture } = pupil;
    return { id, name, group, picture, link };
  });
  if (call.json) printJson({ ...head, pupils });
  else
    print(
      ...cards.map(({ pupil, code, link = code }) =>
        t('cli.pair', { label: pupil.label, value: link }),
      ),
    );
  return t;
}

const COMMON = {
  areas: ['classes', 'postbox'],
  ignores: ['guest'],
  takes: [2, 2],
  flags: [],
} as const;

const make: Command = {
  ...COMMON,
  usage: 'class new NAME --pupils FILE',
  about: msg('cli.command.class-new'),
  flags: [
    flag('pupils', { value: 'FILE' }),
    flag('sheet', { value: 'NAME' }),
    flag('encoding', { value: 'NAME' }),
  ],
  areas: [...COMMON.areas, 'lists'],
  examples: ['class new 3B --pupils register.csv'],
  async run(call) {
    const path = textOf(call, 'pupils');
    if (path === undefined)
      throw new Failure(WRONG_USAGE, msg('cli.usage.shape', { usage: `parlour ${make.usage}` }));
    const file = accepted(readFile(path, MAX_REGISTER_BYTES));
    const choices = { sheet: textOf(call, 'sheet'), encoding: textOf(call, 'encoding') };
    const { pupils, skipped, top, isGuessed } = accepted(
      await call.host.content.readRegister({ ...file, ...choices }),
    );
    const t = await showCards(call, (tasks, name) => tasks.make(name, pupils));
    const lines = skipped.slice(0, 20).join(', ');
    if (skipped.length > 0) complain(t('register.skipped', { count: skipped.length, lines }));
    if (top?.isTitle) complain(t('register.top.title', { name: top.name }));
    if (isGuessed) complain(t('register.guessed'));
    if (!call.json) complain(t('cli.class.keep-key'));
  },
};

const cards: Command = {
  ...COMMON,
  usage: 'class cards CLASS',
  about: msg('cli.command.class-cards'),
  examples: ['class cards 3B'],
  async run(call) {
    await showCards(call, (tasks, name) => tasks.cards(name));
  },
};

export const setCommand = async (): Promise<Command> => ({
  ...COMMON,
  usage: 'class set CLASS [FILE]',
  about: msg('cli.command.class-set'),
  takes: [2, 3],
  flags: [
    flag('group', { value: 'NAME' }),
    flag('opens', { value: 'YYYY-MM-DD' }),
    flag('due', { value: 'YYYY-MM-DD' }),
    ...(await planFlags()),
  ],
  areas: [...COMMON.areas, 'lists', ...ACTIVITIES],
  examples: [
    'class set 3B week-12.xlsx --test --due 2027-03-19',
    'class set 3B --scheme england-2 --section "Week 12" --group Red --activity spell',
  ],
  async run(call) {
    const { plan, remarks } = await givenPlan(call, call.words[2]);
    const [group, opens, due] = ['group', 'opens', 'due'].map((name) => textOf(call, name));
    const kind = call.flags.test ? 'test' : 'practice';
    const { work, link, head, t } = await perform(call, (tasks, name) =>
      tasks.set(name, { ...plan, kind, group, opens, due }),
    );
    remarks.forEach(complain);
    if (call.json) printJson({ assignment: work.id, ...head, link, warnings: remarks });
    else print(t('set.done', { name: work.list.name }), ...(link ? [link] : []));
  },
});

function bookJson(book: Book): object {
  const assignments = book.work.map((work) => {
    const { id, list, kind, game, group, date, due } = work;
    return { assignment: id, list: list.name, kind, game, group, date, due };
  });
  const pupils = book.rows.map(({ pupil: { id, name, group }, marks }) => {
    const theirs = marks.filter((mark) => mark !== undefined);
    const results = theirs.map(({ work, ...mark }) => ({ assignment: work.id, ...mark }));
    return { id, name, group, results };
  });
  return { assignments, pupils };
}

const book: Command = {
  ...COMMON,
  usage: 'class book CLASS',
  about: msg('cli.command.class-book'),
  flags: [flag('csv')],
  examples: ['class book 3B', 'class book 3B --csv > 3B.csv'],
  async run(call) {
    if (call.json && call.flags.csv) {
      throw new Failure(WRONG_USAGE, msg('cli.usage.clash', { flags: ['--csv', '--json'] }));
    }
    const { t, head, table, ...found } = await perform(call, (tasks, name) => tasks.book(name));
    const problems = found.problems.map((problem) => t(problem));
    problems.forEach(complain);
    if (call.flags.csv) send('stdout', bookCsv(found.book, t, call.host.systemLocale?.()));
    else if (call.json) printJson({ ...head, ...bookJson(found.book), problems });
    else await printBlocks([table], t, call);
  },
};

const key: Command = {
  ...COMMON,
  usage: 'class key CLASS',
  about: msg('cli.command.class-key'),
  examples: ['class key 3B'],
  async run(call) {
    const { code, head } = await perform(call, (tasks, name) => tasks.key(name));
    if (call.json) printJson({ code, ...head });
    else print(code);
  },
};

const recover: Command = {
  ...COMMON,
  usage: 'class recover CODE',
  about: msg('cli.command.class-recover'),
  // A key that is typed with spaces is many words.
  takes: [2, Infinity],
  examples: ['class recover KEY1-Q3ZX-…'],
  async run(call) {
    if (!call.host.siteUrl) throw new Failure(FAILED, msg('cli.class.recover-where'));
    const code = call.words.slice(1).join(' ');
    const { schoolClass, head, t } = await perform(call, (tasks) => tasks.recover(code));
    if (call.json) printJson(head);
    else print(t('cli.class.recovered', { name: schoolClass.name }));
  },
};

export const CLASS_COMMANDS: Readonly<Record<string, Command>> = {
  new: make,
  cards,
  book,
  key,
  recover,
};
