// A teacher's commands, a pupil's terminal and a real server.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, runJson, tempFolder } from '../apps/cli/test/program.ts';
import { databaseOf, startServer } from '../apps/server/test/server.ts';

function teacherAt(url?: string, env = {}) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'register.csv'), 'Name,Group\r\nAna Lee,Red\r\nBen Okoro,Blue\r\n');
  writeFileSync(join(cwd, 'week.txt'), 'otter\n');
  const setting = { cwd, home: tempFolder(), env: { PARLOUR_URL: url, ...env } };
  return {
    setting,
    run: (args: string) => run(`class ${args}`, '', setting),
    json: async (args: string) => (await runJson(`class ${args}`, [], setting))[0],
  };
}

const NEW = 'new 3B --pupils register.csv';
const spell = (link: string, word: string, home = tempFolder()) =>
  runJson(['open', link], [word], { home });
const marks = ({ pupils }) =>
  pupils.map(({ name, results }) => [
    name,
    ...results.map((one) => `${one.status} ${one.right}/${one.total}`),
  ]);

test('a class is made, set a test, marked, and opened on another laptop', async () => {
  const server = await startServer();
  const teacher = teacherAt(server.url);
  const { class: made, pupils } = await teacher.json(NEW);
  expect(pupils.map(({ link }) => link.split('#')[0])).toEqual([server.url, server.url]);
  const { assignment } = await teacher.json('set 3B week.txt --test --due 2099-01-01');
  await teacher.json(`set ${made.id} week.txt --group blue`);
  await spell(pupils[0].link, 'otter');

  const book = await teacher.json('book 3b');
  expect(marks(book)).toEqual([
    ['Ana Lee', 'done 1/1'],
    ['Ben Okoro', 'not-started 0/1', 'not-started 0/1'],
  ]);
  expect(book.pupils[0].results[0].assignment).toBe(assignment);
  expect((await teacher.run('book 3B')).stdout).toMatch(/Ana Lee.*100/);
  expect((await teacher.run('book 3B --csv')).stdout).toMatch(/Ana Lee.*Red.*100/);

  const { code } = await teacher.json('key 3B');
  const laptop = teacherAt(server.url);
  const typed = code.toLowerCase().replaceAll('-', ' ');
  expect(await laptop.json(`recover ${typed}`)).toEqual({ class: made, server: 'ok' });
  expect(await laptop.json('book 3B')).toEqual(book);
  expect((await laptop.json('cards 3B')).pupils).toEqual(pupils);
  await server.stop('SIGTERM');
  expect(readFileSync(join(server.home, 'rooms.db'), 'latin1')).not.toMatch(/Okoro|otter/);
});

test('work that is set or done while the server is away arrives later, and damage is named', async () => {
  const server = await startServer();
  const teacher = teacherAt(server.url);
  const [ana, ben] = (await teacher.json(NEW)).pupils;
  await teacher.json('set 3B week.txt --test');
  const home = tempFolder();
  await runJson(['open', ana.link], [], { home });
  await spell(ben.link, 'otter');
  databaseOf(server).exec(`update class_log set body = '1.AAAA' where card <> '' and seq =
    (select max(seq) from class_log)`);
  await server.stop();
  await spell(ana.link, 'oter', home);
  const away = await teacher.run('set 3B week.txt');
  expect([away.status, away.stderr]).toEqual([0, expect.stringContaining('cannot be reached')]);
  await server.start();
  await run(['open', ana.link, '--json'], '', { home });
  const book = await teacher.json('book 3B');
  expect(marks(book)[0].slice(0, 2)).toEqual(['Ana Lee', 'done 0/1']);
  expect(book.problems).toEqual([expect.stringMatching(/Ben Okoro.*damaged/)]);
});

test('a class that has no server or no passphrase yet is posted once it has', async () => {
  const server = await startServer({ PARLOUR_HOST_KEY: 'open sesame' });
  const teacher = teacherAt();
  expect((await teacher.run(NEW)).stderr).toContain('PARLOUR_URL is not set');
  expect(await teacher.json('set 3B week.txt')).toMatchObject({
    server: 'no-server',
    link: expect.stringMatching(/^P1\./),
  });
  teacher.setting.env.PARLOUR_URL = server.url;
  expect((await teacher.run('book 3B')).stderr).toContain('Set PARLOUR_HOST_KEY');
  Object.assign(teacher.setting.env, { PARLOUR_HOST_KEY: 'open sesame' });
  const { server: status, pupils } = await teacher.json('cards 3B');
  expect([status, pupils[0].link.startsWith(server.url)]).toEqual(['ok', true]);
});

test('wrong use is explained, and a class that cannot be saved is not posted', async () => {
  const server = await startServer();
  const teacher = teacherAt(server.url);
  await teacher.json(NEW);
  const { code } = await teacher.json('key 3B');
  const mistyped = code.replace(/.$/, (last) => (last === 'Q' ? 'P' : 'Q'));
  const cases = [
    ['new 3C', 2, '--pupils FILE'],
    ['new 3C --pupils gone.csv', 1, 'gone.csv'],
    [`${NEW} --guest`, 2, '--guest'],
    ['set 3B', 2, '--scheme'],
    ['set 3C week.txt', 1, 'no class called “3C”'],
    ['set 3B week.txt --group Green', 1, 'no group called “Green”'],
    ['set 3B week.txt --due Friday', 1, 'not a date'],
    ['set 3B week.txt --test --activity hangman', 2, '--test'],
    ['book 3B --csv --json', 2, '--csv'],
    [`recover ${mistyped}`, 1, 'mistyped'],
  ];
  for (const [args, status, text] of cases)
    expect(await teacher.run(args)).toEqual({
      status,
      stdout: '',
      stderr: expect.stringContaining(text),
    });
  expect((await teacher.json('book 3B')).assignments).toEqual([]);

  const home = join(teacher.setting.cwd, 'week.txt');
  const unsaved = await run(`class ${NEW}`, '', { ...teacher.setting, home });
  expect([unsaved.status, unsaved.stdout]).toEqual([1, '']);
  expect(databaseOf(server).prepare('select 1 from classes').all()).toHaveLength(1);
});
