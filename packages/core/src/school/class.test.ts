import { describe, expect, test } from 'vitest';
import {
  arrive,
  choicesOf,
  choose,
  content,
  dump,
  frameOf,
  giveUp,
  noticesOf,
  pageOf,
  reload,
  screenOf,
  type,
} from '../../test/host.ts';
import {
  gridOf,
  handIn,
  makeLink,
  planPage,
  pupil,
  saidAs,
  spell,
  spellingLink,
  t,
  web,
} from '../../test/school.ts';
import { digest } from '../base/hash.ts';
import { handInCode, lessonCode, openCode } from '../engine/share.ts';
import { openFlow } from '../shell/flow.ts';
import { exportBackup, importAll } from '../tasks.ts';
import { classResults, gridCsv } from './index.ts';

describe('a class link', () => {
  test('has gentle art unless told otherwise, and its list and settings are kept', async () => {
    const host = web();
    const flow = await planPage(host);
    expect((await openCode(await makeLink(flow))).options.gentle).toBe(true);
    await choose(flow, { activity: 'spell', 'option:level': 'look' });
    const later = await arrive(host);
    await choose(later, 'lists', 'list:Week 1', 'class-link');
    expect(await openCode(await makeLink(later))).toMatchObject({
      game: 'spell',
      options: { level: 'look' },
    });
  });

  test.each([
    [20, []],
    [180, ['class.long-link']],
    [300, ['class.long-link', 'class.no-qr']],
  ])('of %i words warns of %j', async (count, warnings) => {
    const flow = await planPage(
      web(),
      Array.from({ length: count }, (_, at) => digest(`${at}`)),
    );
    await choose(flow, 'make-link');
    expect(saidAs(flow, 'warning')).toEqual(warnings);
  });

  test('asks who is playing, even after a reload, and never for an age', async () => {
    const host = web();
    const flow = await openFlow(host, { destination: { to: 'code', code: await spellingLink() } });
    expect(pageOf(await reload(host, flow))).toBe('pupil');
  });

  test('for an activity that this release does not know is refused as newer', async () => {
    const list = await content.readList({ name: '', data: 'cat' });
    const flow = await pupil(web(), lessonCode({ list, options: {}, game: 'chess' }), 'Ana');
    expect(screenOf(flow).error.id).toBe('code.refused.newer');
  });
});

describe('pupils on one tablet', () => {
  test('each keep their own place', async () => {
    const [tablet, code] = [web(), await spellingLink()];
    const flow = await pupil(tablet, code, 'Ana');
    await spell(flow, {}, 2);
    await choose(flow, 'next-pupil');
    await flow.answer('Ben');
    expect(frameOf(flow).view.done).toBe(0);
    await spell(flow, {}, 1);
    expect(frameOf(await pupil(tablet, code, 'ana')).view.done).toBe(2);
    expect(frameOf(await pupil(tablet, code, 'Ben')).view.done).toBe(1);
  });

  test('who give no name do not carry on with the last one’s words', async () => {
    const [tablet, code] = [web(), await spellingLink()];
    await spell(await pupil(tablet, code, 'Ana'), {}, 2);
    const flow = await pupil(tablet, code, '');
    expect(frameOf(flow).view.done).toBe(0);
    await spell(flow, {}, 1);
    await choose(flow, 'next-pupil', 'skip-name');
    expect(frameOf(flow).view.done).toBe(0);
  });
});

describe('a hand-in', () => {
  test('reports the first try, whatever is put right afterwards', async () => {
    const flow = await pupil(web(), await spellingLink(), 'Ana');
    await spell(flow, { frog: 'frogg' });
    await choose(flow, 'again', 'retry');
    expect(frameOf(flow).view.total).toBe(1);
    await spell(flow);
    await choose(flow, 'again', 'start-over');
    await spell(flow);
    expect((await gridOf(web(), await handIn(flow))).rows).toEqual({ Ana: [true, 'frogg', true] });
  });

  test('from Hangman has the guesses at a word that was lost', async () => {
    const flow = await pupil(web(), await makeLink(await planPage(web(), ['frog'])), 'Ana');
    await type(flow, 'z', 'o');
    await giveUp(flow);
    expect((await gridOf(web(), await handIn(flow))).rows).toEqual({ Ana: ['z o'] });
  });

  test('counts once, and the fuller of two counts in either order', async () => {
    const flow = await pupil(web(), await spellingLink(), 'Ana');
    await spell(flow, {}, 1);
    const early = await handIn(flow);
    await spell(flow);
    const late = await handIn(flow);
    expect((await gridOf(web(), early)).rows.Ana.filter(Boolean)).toHaveLength(1);
    for (const codes of [[early, late, late], [`${late}\nthanks!\n${early}`]]) {
      expect((await gridOf(web(), ...codes)).rows).toEqual({ Ana: [true, true, true] });
    }
  });

  test('of a namesake on another device has a row of its own', async () => {
    const code = await spellingLink();
    const codes = [
      await handIn(await pupil(web(), code, 'Sam')),
      await handIn(await pupil(web(), code, 'Sam')),
    ];
    expect(Object.keys((await gridOf(web(), ...codes)).rows)).toEqual(['Sam', 'Sam (2)']);
  });

  test('that is damaged or foreign is named, and the others are taken', async () => {
    const link = await spellingLink();
    const ana = await handIn(await pupil(web(), link, 'Ana'));
    const ben = await handIn(await pupil(web(), link, 'Ben'));
    const other = await handIn(
      await pupil(web(), await makeLink(await planPage(web(), ['yak'])), 'Cy'),
    );
    const { rows, problems } = await gridOf(
      web(),
      [ben.slice(0, -20), ana, link, other, ben].join('\n'),
      'hello',
    );
    expect(Object.keys(rows)).toEqual(['Ana', 'Ben']);
    expect(problems.map(({ values }) => [values.number, values.reason.id])).toEqual([
      [1, expect.stringMatching(/^code\.refused\.(cut-off|altered)/)],
      [3, 'hand-in.refused.other-code'],
      [4, 'hand-in.other-list'],
      [6, 'code.refused.not-a-code'],
    ]);
  });

  test('opens as a link, is kept for every player, travels in an export and can be deleted', async () => {
    const code = await handIn(await pupil(web(), await spellingLink(), 'Ana'));
    const [teacher, laptop] = [web(), web()];
    const flow = await openFlow(teacher, { destination: { to: 'code', code } });
    expect([pageOf(await reload(teacher, flow)), noticesOf(flow)]).toEqual([
      'class-grid',
      ['hand-in.added'],
    ]);
    await importAll(laptop, Buffer.from((await exportBackup(teacher)).text));
    expect(Object.keys((await gridOf(laptop)).rows)).toEqual(['Ana']);
    await choose(flow, 'delete-grid', 'delete');
    expect([choicesOf(flow), await dump(teacher.store)]).toEqual([['back'], {}]);
  });
});

const made = (pupil, typed, words = ['word']) =>
  handInCode({
    id: digest(pupil),
    pupil,
    lesson: 'one',
    list: 'List',
    game: 'hangman',
    words,
    tries: words.map(() => ({ right: false, typed })),
  });

test('a grid holds 200 pupils, and says so to the next', async () => {
  const host = web();
  const codes = Array.from({ length: 201 }, (_, at) => made(`${at}`, 'x'));
  expect((await classResults({ ...host, guest: false }, codes, t)).refused).toBe('too-many');
  await gridOf(host, ...codes.slice(0, 200));
  const { grid, problems } = await gridOf(host, codes[0], codes[200]);
  expect([grid.pupils.length, problems[0].values.reason.id]).toEqual([200, 'hand-in.refused.full']);
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['+cmd', `"'+cmd"`],
  ['-ing', `"'-ing"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['\t=A1', `"' =A1"`],
  ['007', `"'007"`],
  ['3-4', `"'3-4"`],
  ['TRUE', `"'TRUE"`],
  ['12', '"12"'],
  ['Zoë, "Z"', '"Zoë, ""Z"""'],
  ['Week 1: un- words', '"Week 1: un- words"'],
  ['Week 1 · Test · 2027-01-08', '"Week 1 · Test · 2027-01-08"'],
  ['=A1 · x: y', `"'=A1 · x: y"`],
])('in the CSV, %j stays text as a name, an answer and a word', async (text, cell) => {
  const { grid } = await gridOf(web(), made(text, text, [text]));
  expect(gridCsv(grid, t, 'en')).toBe(
    `\ufeff"grid.pupil","grid.right","grid.tried",${cell}\r\n${cell},0,1,${cell}\r\n`,
  );
  expect(gridCsv(grid, t, 'de')).toContain(`${cell};0;1;${cell}`);
});
