import { describe, expect, test } from 'vitest';
import {
  arrive,
  choicesOf,
  choose,
  content,
  DAY,
  frameOf,
  giveUp,
  matchOf,
  pageOf,
  reload,
  screenOf,
  testHost,
  type,
} from '../../test/host.ts';
import {
  codeOn,
  gridOf,
  handIn,
  handInOf,
  makeLink,
  planPage,
  pupil,
  returning,
  saidAs,
  spell,
  spellingLink,
  web,
  WORDS,
} from '../../test/school.ts';
import { reachOf } from '../base/reach.ts';
import { loadGame } from '../engine/catalogue.ts';
import { openCode } from '../engine/share.ts';
import { exportBackup, importAll } from '../tasks.ts';
import { classLink, classLinks } from './index.ts';

const linksOn = async (host) => (await classLinks(host)).links.map(({ link }) => link);
const listed = (flow) => screenOf(flow).choices.filter(({ id }) => /^(grid|assignment):/.test(id));

describe('an assignment', () => {
  test('is made by Make the link, and by no reload, setting or way back', async () => {
    const host = web();
    let flow = await planPage(host);
    await choose(flow, { activity: 'spell', 'option:level': 'look' });
    expect(await linksOn(host)).toEqual([]);
    await choose(flow, 'make-link');
    const link = codeOn(flow);
    flow = await reload(host, flow);
    expect(codeOn(flow)).toBe(link);
    await choose(flow, 'class-results', 'back');
    expect(codeOn(flow)).toBe(link);
    await choose(flow, 'back', { 'option:level': 'jumble', activity: 'hangman' });
    expect(await linksOn(host)).toEqual([link]);
    await choose(flow, listed(flow)[0].id);
    expect(codeOn(flow)).toBe(link);
    expect(await openCode(link)).toMatchObject({
      game: 'spell',
      options: { level: 'look' },
      assignment: { date: '2026-03-09' },
    });
  });

  test('that sets a list again is a new test for the pupil, and a new grid', async () => {
    const [teacher, tablet] = [web(), web()];
    const flow = await planPage(teacher);
    const links = [await makeLink(flow, { activity: 'spell' }), await makeLink(flow)];
    const first = await returning(tablet, links[0], 'Ana');
    await spell(first, { frog: 'frogg' });
    const second = await returning(tablet, links[1], 'Ana');
    expect(frameOf(second).view.done).toBe(0);
    await spell(second, { cat: 'kat' });
    const retest = await gridOf(teacher, await handIn(second));
    expect(retest.rows).toEqual({ Ana: ['kat', true, true] });
    expect((await gridOf(teacher, await handIn(first))).rows).toEqual({
      Ana: [true, 'frogg', true],
    });
  });

  test('is the next pupil’s too', async () => {
    const flow = await pupil(web(), await spellingLink(), 'Ana');
    const ana = await handIn(flow);
    await choose(flow, 'next-pupil');
    await flow.answer('Ben');
    const { rows, problems } = await gridOf(web(), ana, await handIn(flow));
    expect([Object.keys(rows), problems]).toEqual([['Ana', 'Ben'], []]);
  });

  test('never looks like another, and is listed once, with or without results', async () => {
    const host = web();
    const flow = await planPage(host);
    const first = await makeLink(flow, { activity: 'spell' });
    await makeLink(flow);
    await makeLink(flow, { 'option:level': 'look' });
    host.clock.advance(DAY);
    await makeLink(flow);
    await choose(flow, { 'class-label': ' 3B ' });
    expect((await openCode(await makeLink(flow))).assignment).toEqual({
      id: expect.any(String),
      date: '2026-03-10',
      label: '3B',
    });
    await choose(flow, 'class-results');
    await flow.answer(await handInOf(first, 'Ana'));
    const looks = listed(flow).map(({ label, detail }) => JSON.stringify([label, detail.values.a]));
    expect([looks.length, new Set(looks).size]).toEqual([5, 5]);
    await choose(flow, listed(flow).find(({ id }) => id.startsWith('grid:')).id, 'show-link');
    expect(codeOn(flow)).toBe(first);
  });

  test('refuses a class’s name that no link could carry', async () => {
    const flow = await planPage();
    await choose(flow, 'class-label');
    await flow.answer('x'.repeat(41));
    expect(screenOf(flow).error.id).toBe('class.refused.long-label');
  });

  test('travels in an export, for the teacher and for a pupil who has begun it', async () => {
    const [host, other] = [web(), web()];
    const link = await spellingLink(host);
    await spell(await returning(host, link, 'Ana'), {}, 2);
    await importAll(other, Buffer.from((await exportBackup(host)).text));
    expect(await linksOn(other)).toEqual([link]);
    expect(frameOf(await returning(other, link, 'Ana')).view.done).toBe(2);
  });

  test('can be forgotten, and its hand-ins still make a grid', async () => {
    const host = web();
    const flow = await planPage(host);
    await choose(flow, { activity: 'spell' }, 'make-link');
    const link = codeOn(flow);
    await choose(flow, 'delete-link', 'delete');
    expect([pageOf(flow), await linksOn(host)]).toEqual(['class-link', []]);
    expect((await gridOf(host, await handInOf(link, 'Ana'))).rows.Ana).toHaveLength(3);
  });

  test('carries its list’s language and other spellings to the pupil', async () => {
    const read = await content.readList({ name: 'Mots', data: 'clé' });
    const list = { ...read, lang: 'fr-CA', words: [{ word: 'clé', also: ['clef'] }] };
    const { code } = await classLink(web(), { list, game: await loadGame('spell'), options: {} });
    const flow = await pupil(web(), code, 'Ana');
    expect(frameOf(flow).view.lang).toBe('fr-CA');
    await spell(flow, { clé: 'clef' });
    const { grid } = await gridOf(web(), await handIn(flow));
    expect(grid).toMatchObject({ lang: 'fr-CA', pupils: [{ tries: [{ right: true }] }] });
  });
});

describe('a test that was given up', () => {
  async function givenUp(host = web()) {
    const link = await spellingLink();
    const flow = await pupil(host, link, 'Ana');
    const { word } = frameOf(flow).view.cue;
    await spell(flow, { [word]: 'oops' }, 1);
    await giveUp(flow);
    return { link, flow, marks: WORDS.map((one) => (one === word ? 'oops' : true)) };
  }

  test('offers the other words, shows none of them, and hands in all first tries', async () => {
    const { flow, marks } = await givenUp();
    const early = await handIn(flow);
    await choose(flow, 'again');
    expect(JSON.stringify(screenOf(flow).blocks)).not.toMatch(/cat|frog|horse/);
    expect(choicesOf(flow)).not.toContain('retry');
    await choose(flow, 'finish-lesson');
    expect(frameOf(flow).view.total).toBe(2);
    await spell(flow);
    await choose(flow, 'again');
    expect(choicesOf(flow)).toContain('retry');
    expect((await gridOf(web(), early, await handIn(flow))).rows).toEqual({ Ana: marks });
  });

  test('goes on by its link, and by Continue', async () => {
    const host = web();
    const { link, flow } = await givenUp(host);
    await choose(flow, 'again', 'back', 'continue');
    expect(frameOf(flow).view).toMatchObject({ status: 'playing', total: 2 });
    await spell(flow, {}, 1);
    expect(frameOf(await returning(host, link, 'Ana')).view).toMatchObject({ done: 1, total: 2 });
  });

  test('remembers that the word it stopped at was seen', async () => {
    const flow = await pupil(web(), await spellingLink(), 'Ana');
    const { word } = frameOf(flow).view.cue;
    await matchOf(flow).play({ type: 'look' });
    await giveUp(flow);
    await choose(flow, 'again', 'finish-lesson');
    await spell(flow);
    const { grid } = await gridOf(web(), await handIn(flow));
    expect(grid.pupils[0].tries.map(({ cue }) => cue)).toEqual(
      WORDS.map((one) => (one === word ? 'seen' : 'heard')),
    );
  });
});

test('a test whose slips are coming round again goes on by its link', async () => {
  const [host, link] = [web(), await spellingLink()];
  await spell(await pupil(host, link, 'Ana'), { frog: 'frogg' }, 3);
  expect(frameOf(await returning(host, link, 'Ana')).view.cue.word).toBe('frog');
});

test('a second window is no second chance', async () => {
  const [host, link] = [web(), await spellingLink()];
  const one = await pupil(host, link, 'Ana');
  const two = await returning(host, link, 'Ana');
  await spell(one, { cat: 'x', frog: 'x', horse: 'x' }, 1);
  await spell(two);
  expect((await gridOf(web(), await handIn(two))).rows.Ana).toContain('x');
});

test.each([[[{ activity: 'spell' }]], [[]]])(
  'a program that opens a finished lesson can hand it in (settings: %j)',
  async (settings) => {
    const link = await makeLink(await planPage(web(), ['frog']), ...settings);
    const host = testHost({ medium: 'lines' });
    await type(await returning(host, link, 'Ana', { unattended: true }), 'frog');
    const flow = await returning(host, link, 'Ana', { unattended: true });
    expect(frameOf(flow).status).toBe('won');
    expect((await gridOf(web(), await handIn(flow))).rows).toEqual({ Ana: [true] });
    await choose(flow, 'again');
    expect(pageOf(flow)).toBe('lesson-done');
  },
);

test('a link that shows its words does not do so in the pupil’s next test', async () => {
  const [flow, tablet] = [await planPage(), web()];
  const shown = await makeLink(flow, { activity: 'spell' }, 'option:no-voice');
  const said = await makeLink(flow, 'option:no-voice');
  expect(screenOf(await returning(tablet, shown, 'Ana')).options['no-voice']).toBe(true);
  expect(screenOf(await returning(tablet, said, 'Ana')).options['no-voice']).toBeFalsy();
});

describe('who can open a link', () => {
  test.each(
    Object.entries({
      device:
        'http://127.0.0.1:3000/ http://LOCALHOST/ localhost:3000 http://app.localhost./ http://127.1/ http://[::1]:80/ http://0.0.0.0:3000 http://[::]/ http://[::ffff:7f00:1]/ file:///srv/parlour/',
      network: 'http://192.168.1.20:3000/ http://10.0.0.5 http://172.20.1.1/ http://hill.local/',
      anywhere:
        'https://example.org/localhost https://localhost.example.org/ https://127.example.org/ http://172.32.0.1/ http://[2001:db8::1]/',
    }).flatMap(([reach, urls]) => urls.split(' ').map((url) => [url, reach])),
  )('%s: %s', (url, reach) => {
    expect(reachOf(url)).toBe(reach);
  });

  test.each([
    ['http://127.0.0.1:3000/', ['class.only-here']],
    ['https://example.org/', []],
  ])('is said on its page, each time: %s', async (url, warnings) => {
    const host = web(url);
    await spellingLink(host);
    const flow = await arrive(host);
    await choose(flow, 'classes', 'class-results');
    await choose(flow, listed(flow)[0].id);
    expect(saidAs(flow, 'warning')).toEqual(warnings);
  });
});
