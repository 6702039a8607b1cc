import { describe, expect, test, vi } from 'vitest';
import { device } from '../../../../test/classes.ts';
import {
  arrive,
  choicesOf,
  choose,
  DAY,
  noticesOf,
  pageOf,
  reload,
  screenOf,
} from '../../../../test/host.ts';
import { SITE, staticHost, testPostbox } from '../../../../test/postbox.ts';
import {
  blockOn,
  codeOn,
  gridPage,
  handInOf,
  makeLink,
  planPage,
  spellingLink,
} from '../../../../test/school.ts';
import { currentPlayer } from '../../../storage/players.ts';
import { allClasses } from '../../class/kept.ts';
import { readCard } from '../../postbox/codes.ts';
import { joinClass, pupilPost } from '../../postbox/pupil.ts';
import { plainReport } from './reports.ts';

const REGISTER = 'Ana Lee:Red\nBen Okoro:Red\nCy Wood:Blue';
const WEB = { medium: 'web' } as const;

const choiceOn = (flow, id) => screenOf(flow).choices.find((choice) => choice.id === id);
const labelled = (flow, text) =>
  screenOf(flow).choices.find(({ label }) => label.values?.text === text).id;
const firstWork = (flow) => choicesOf(flow).find((id) => id.startsWith('work:'));
const postSays = (flow, id) => vi.waitFor(() => expect(screenOf(flow).blocks[0].text.id).toBe(id));
const bookOn = (flow) =>
  Object.fromEntries(
    blockOn(flow, 'book').rows.map(({ name, weeks }) => [
      name,
      weeks.flat().map(({ status, right }) => (status === 'done' ? right : status)),
    ]),
  );

/** Ends on the new class's book. */
async function teacherWith(host, register = REGISTER, name = '3B') {
  const flow = await arrive(host, { to: 'menu' }, 'Ms Hill');
  await choose(flow, 'classes', 'new-class');
  await flow.give({ name: '', data: register });
  await flow.answer(name);
  const { key } = blockOn(flow, 'class-key');
  await choose(flow, 'key-kept');
  const { id } = flow.getSnapshot().trail.at(-1);
  return { ...device(host, id), flow, key, id };
}

async function served() {
  const server = testPostbox();
  const teacher = await teacherWith(server.host(WEB));
  /** A pupil's device, from the link that is sent home. */
  async function pupil(name) {
    await choose(teacher.flow, labelled(teacher.flow, name), 'pupil-card');
    const { card } = readCard(blockOn(teacher.flow, 'printed-cards').cards[0].link);
    await choose(teacher.flow, 'back', 'back');
    await postSays(teacher.flow, 'book.post.ok');
    const host = server.host();
    const player = await currentPlayer(device(host).journal, host.entropy);
    await joinClass(player, card);
    const post = pupilPost(host, player, teacher.id);
    const work = () => post.sync().then(async () => (await post.read()).desk.items);
    async function does(slips = {}) {
      const { id, list } = (await work()).at(-1);
      const tries = list.words.map(({ word }) => ({ right: !slips[word], typed: slips[word] }));
      await post.handIn(id, { format: 1, assignment: id, attempt: { id: name + id, tries } });
      await post.sync();
    }
    return { work, does, sync: post.sync };
  }
  return { ...teacher, server, pupil };
}

async function withList(flow, name, words) {
  await choose(flow, 'class-set', 'add-list');
  await flow.give({ name, data: words.join('\n') });
  await choose(flow, 'class-link');
}

describe('making a class', () => {
  test('its key is asked to be kept, until it has been', async () => {
    const host = testPostbox().host(WEB);
    let flow = await arrive(host);
    await choose(flow, 'classes', 'new-class');
    await flow.give({ name: '', data: REGISTER });
    await flow.answer(' ');
    expect(screenOf(flow).error.id).toBe('classes.refused.no-name');
    await flow.answer('3B');
    expect(pageOf(flow)).toBe('class-key');
    await flow.back();
    flow = await reload(host, flow);
    await choose(flow, 'keep-key', 'key-kept');
    expect(choicesOf(flow)).not.toContain('keep-key');
    expect(Object.keys(bookOn(flow))).toEqual(['Ana Lee', 'Ben Okoro', 'Cy Wood']);
  });

  test.each([
    [false, 'register.top.pupil', ['Ana']],
    [true, 'register.top.title', ['Ana', 'Owls']],
  ])('a first line in doubt is shown, and one tap changes it: %s', async (isTitle, id, names) => {
    const host = testPostbox().host(WEB);
    const pupils = [...(isTitle ? [] : [{ name: 'Owls' }]), { name: 'Ana' }];
    const readRegister = async () => ({ pupils, skipped: [], top: { name: 'Owls', isTitle } });
    const flow = await arrive({ ...host, content: { ...host.content, readRegister } });
    await choose(flow, 'classes', 'new-class');
    await flow.give({ name: '', data: 'Owls\nAna' });
    expect(screenOf(flow).blocks.map(({ text }) => text)).toContainEqual({
      id,
      values: { name: 'Owls' },
    });
    await choose(flow, 'register-top');
    await flow.answer('3B');
    await choose(flow, 'key-kept');
    expect(Object.keys(bookOn(flow))).toEqual(names);
  });

  test('the key opens it on another device, with no welcome', async () => {
    const { server, flow, key } = await served();
    await postSays(flow, 'book.post.ok');
    const other = await arrive(server.host(WEB), { to: 'trail', trail: [{ page: 'classes' }] });
    await choose(other, 'open-class');
    await other.answer(key.slice(0, -1));
    expect(screenOf(other).error).toBeDefined();
    await other.answer(key);
    expect(bookOn(other)).toEqual(bookOn(flow));
  });

  test('a server with a passphrase asks for it from the book', async () => {
    const server = Object.assign(testPostbox(), { passphrase: 'staff only' });
    const { flow } = await teacherWith(server.host(WEB));
    await vi.waitFor(() => expect(choicesOf(flow)).toContain('passphrase'));
    await choose(flow, 'passphrase');
    await flow.answer('staff only');
    await postSays(flow, 'book.post.ok');
    expect(choicesOf(flow)).not.toContain('passphrase');
  });

  test('deleting it asks first, and empties the server', async () => {
    const { server, flow, journal } = await served();
    await postSays(flow, 'book.post.ok');
    await choose(flow, 'class-settings', 'delete-class');
    expect(server.rows()).not.toEqual([]);
    await choose(flow, 'confirm');
    expect([pageOf(flow), noticesOf(flow)]).toEqual(['classes', ['classes.deleted']]);
    expect([server.rows(), await allClasses(journal)]).toEqual([[], []]);
  });
});

test('in a terminal, a newcomer’s name can be typed', async () => {
  const { id, host, load } = await served();
  const flow = await arrive(
    { ...host, medium: 'terminal' },
    { to: 'trail', trail: [{ page: 'add-pupils', id }] },
  );
  await choose(flow, 'type-names');
  await flow.answer('Di');
  await choose(flow, 'add-pupils');
  expect((await load()).pupils.at(-1).name).toBe('Di');
});

test('pupils are added, renamed, moved, removed and put back', async () => {
  const { flow, load } = await served();
  await choose(flow, 'class-pupils', 'add-pupils');
  await flow.give({ name: '', data: 'Ana Lee\nDi' });
  await choose(flow, 'add-pupils', 'class-groups', 'new-group');
  await flow.answer('Green');
  await choose(flow, { [labelled(flow, 'Di')]: 'Green' }, 'rename:Red');
  await flow.answer('Foxes');
  await flow.back();
  await choose(flow, labelled(flow, 'Cy Wood'), 'rename');
  await flow.answer('Cyrus');
  await choose(flow, 'remove-pupil');
  expect((await load()).pupils).toHaveLength(3);
  await choose(
    flow,
    choicesOf(flow).find((id) => id.startsWith('restore:')),
  );
  expect((await load()).pupils.map(({ name, group }) => `${name} ${group}`)).toEqual([
    'Ana Lee Foxes',
    'Ben Okoro Foxes',
    'Cyrus Blue',
    'Di Green',
  ]);
});

test('a removed pupil is erased after a warning, and the server’s part is not claimed early', async () => {
  const { server, flow, load } = await served();
  await choose(flow, labelled(flow, 'Cy Wood'), 'remove-pupil', 'class-pupils');
  await choose(flow, `erase:${(await load()).removed[0].id}`);
  server.isAway = true;
  await choose(flow, 'confirm');
  expect([noticesOf(flow), (await load()).removed]).toEqual([['pupils.erased-here'], []]);
});

describe('setting work', () => {
  test('two taps set a scheme’s week, due on Friday, and two more the next', async () => {
    const { flow, load, wait } = await served();
    await choose(flow, 'class-set', 'set-practice');
    wait(7);
    await choose(flow, 'class-set', 'set-test');
    const [first, second] = (await load()).work;
    expect(first).toMatchObject({ kind: 'practice', game: 'spell', due: '2026-03-13' });
    expect(second).toMatchObject({ kind: 'test', due: '2026-03-20', options: { test: true } });
    expect([first.list.name, second.list.name].map((name) => /Week \d/.exec(name)[0])).toEqual([
      'Week 1',
      'Week 2',
    ]);
    expect(pageOf(flow)).toBe('class-book');
  });

  test('until it is due, the week that was practised is the one that is offered as a test', async () => {
    const { flow, load, wait } = await served();
    await choose(flow, 'class-set', 'set-practice');
    wait(4);
    await choose(flow, 'class-set', 'set-test');
    const [practice, friday] = (await load()).work;
    expect(friday).toMatchObject({ list: practice.list, date: '2026-03-13', due: '2026-03-13' });
  });

  test('a group goes on from the week that the whole class has reached', async () => {
    const { flow, load, wait } = await served();
    await choose(flow, 'class-set', 'set-test');
    wait(7);
    await choose(flow, 'class-set', { 'set-for': 'Red' }, 'set-test');
    expect((await load()).work[1].list.name).toContain('Week 2');
  });

  test.each(['web', 'terminal'])(
    'a group, another list and another week take four taps: %s',
    async (medium) => {
      const { id, host, load } = await served();
      const flow = await arrive(
        { ...host, medium },
        { to: 'trail', trail: [{ page: 'class-book', id }] },
      );
      await choose(flow, 'class-set:Blue', 'set-list');
      const week = screenOf(flow).choices.at(-2);
      await choose(flow, week.id, 'set-test');
      const [{ group, list }] = (await load()).work;
      expect([group, list.name]).toEqual([
        'Blue',
        `${week.detail.values.text} – ${week.label.values.text}`,
      ]);
    },
  );

  test('work that is set on a Sunday shares a column with the Friday test of it', async () => {
    const { flow, wait } = await served();
    wait(6);
    await choose(flow, 'class-set', 'set-practice');
    wait(5);
    await choose(flow, 'class-set', 'set-test');
    expect(blockOn(flow, 'book').rows[0].weeks.map(({ length }) => length)).toEqual([2]);
  });

  test('work is not set with a due day that has passed', async () => {
    const { set, load } = await served();
    expect(await set('Late', { due: '2026-03-08' })).toMatchObject({ refused: 'due-past' });
    expect((await load()).work).toEqual([]);
  });

  test('a list that is added from one class’s form is set for that class and group', async () => {
    const { flow, host } = await served();
    await choose(flow, 'class-set', 'set-practice');
    const other = await teacherWith(host, REGISTER, '4C');
    await choose(other.flow, 'class-set', { 'set-for': 'Blue' }, 'add-list');
    await other.flow.give({ name: 'Ours', data: 'cat' });
    await choose(other.flow, 'class-link', 'set-practice');
    expect((await other.load()).work).toMatchObject([{ group: 'Blue', list: { name: 'Ours' } }]);
  });

  test('a term that was set by mistake is withdrawn in one tap', async () => {
    const { flow, load } = await served();
    await choose(flow, 'class-set', { 'set-for': 'Red', 'set-weeks': 2 }, 'set-practice');
    await choose(flow, 'class-set', { 'set-weeks': 2 }, 'set-practice');
    await choose(flow, firstWork(flow), 'withdraw-rest');
    expect((await load()).work.map(({ group }) => group)).toEqual(['Red', 'Red']);
  });

  test('a term reaches a group’s cards at once, and the book week by week', async () => {
    const { flow, pupil, host } = await served();
    await choose(flow, 'class-set', { 'set-for': 'Red', 'set-weeks': 2 }, 'set-practice');
    const [ana, cy] = [await pupil('Ana Lee'), await pupil('Cy Wood')];
    expect((await ana.work()).map(({ date }) => date)).toEqual(['2026-03-09', '2026-03-16']);
    expect(await cy.work()).toEqual([]);
    expect(bookOn(flow)['Ana Lee']).toEqual(['not-started']);
    await flow.close();
    host.clock.advance(8 * DAY, true);
    expect(bookOn(await reload(host, flow))['Ana Lee']).toEqual(['not-started', 'missing']);
  });

  test('a day that is no date, or is before it opens, sets nothing', async () => {
    const { flow, load } = await served();
    await choose(flow, 'class-set');
    for (const due of ['Friday', '2026-03-01']) {
      await choose(flow, { 'work-due': due }, 'set-practice');
      expect(screenOf(flow).error.id).toMatch(/^classes.refused.(date|due-early)$/);
      await choose(flow, 'set-test');
    }
    expect((await load()).work).toEqual([]);
  });

  test('withdrawn work leaves the cards and the book, and can be put back', async () => {
    const { flow, pupil } = await served();
    await choose(flow, 'class-set', 'set-practice');
    await choose(flow, firstWork(flow), 'withdraw', 'back');
    expect(await (await pupil('Ana Lee')).work()).toEqual([]);
    await choose(flow, 'all-work');
    await choose(flow, firstWork(flow), 'put-back', 'back', 'back');
    expect(bookOn(flow)['Ana Lee']).toEqual(['not-started']);
  });
});

describe('the book', () => {
  const WORDS = ['rabbit', 'little', 'summer', 'their'];
  const SLIPS = { rabbit: 'rabit', little: 'litle', summer: 'sumer', their: 'there' };
  async function afterATest() {
    const school = await served();
    await withList(school.flow, 'Week 1', WORDS);
    await choose(school.flow, 'set-test');
    const [ana, ben] = [await school.pupil('Ana Lee'), await school.pupil('Ben Okoro')];
    await ana.does();
    await ben.does(SLIPS);
    school.host.clock.advance(15_000);
    await vi.waitFor(() => expect(bookOn(school.flow)['Ben Okoro']).toEqual([0]));
    return { ...school, ana, ben };
  }

  test('results come while it is open, and a retest is one tap, for those who need it', async () => {
    const { flow, ana, ben } = await afterATest();
    expect(bookOn(flow)).toEqual({ 'Ana Lee': [4], 'Ben Okoro': [0], 'Cy Wood': ['not-started'] });
    await choose(flow, firstWork(flow));
    expect(blockOn(flow, 'figures').figures.map(({ value }) => value)).toEqual(['2', '0', '1']);
    expect(blockOn(flow, 'grid').rows[1].cells[0]).toMatchObject({ typed: 'rabit' });
    await choose(flow, 'retest');
    await postSays(flow, 'book.post.ok');
    expect([(await ana.work()).length, (await ben.work()).length]).toEqual([1, 2]);
  });

  test('a pupil’s year has their kinds of slip, and drops a word once it is right', async () => {
    const { flow, ben, host } = await afterATest();
    await choose(flow, firstWork(flow), 'retest', 'back');
    await postSays(flow, 'book.post.ok');
    await ben.does({ their: 'there' });
    host.clock.advance(15_000);
    await vi.waitFor(() => expect(bookOn(flow)['Ben Okoro']).toEqual([0, 3]));
    await choose(flow, 'class-reports');
    const [, year] = blockOn(flow, 'reports').reports;
    expect(year.slips.map(({ name, count }) => [name.id, count])).toEqual([
      ['slips.kind.double', 3],
      ['slips.kind.sound-alike', 2],
    ]);
    expect(year.words).toEqual(['their']);
    expect(year.work.map(({ kind }) => kind.id)).toEqual(['work.test', 'work.retest']);
    expect(JSON.stringify(plainReport(year))).toContain('work.retest');
    await choose(flow, 'back', 'class-help');
    expect(blockOn(flow, 'table').rows.map(([kind, who]) => [kind.id, who.values.text])).toEqual([
      ['slips.kind.double', 'Ben Okoro (3)'],
    ]);
  });

  test('with the server away it opens, and says so', async () => {
    const { flow, server, host } = await afterATest();
    server.isAway = true;
    const again = await reload(host, flow);
    await postSays(again, 'postbox.refused.away');
    expect(bookOn(again)['Ana Lee']).toEqual([4]);
  });

  test('a replaced card ends the old one', async () => {
    const { flow, ana } = await afterATest();
    await choose(flow, labelled(flow, 'Ana Lee'), 'new-card', 'confirm');
    expect(blockOn(flow, 'printed-cards').cards).toMatchObject([{ name: 'Ana Lee' }]);
    expect(await ana.sync()).toBe('ended');
    await choose(flow, 'back');
    await postSays(flow, 'book.post.ok');
    expect(blockOn(flow, 'reports').reports[0].percent).toBe(100);
  });
});

describe('hand-ins that come by code', () => {
  async function unserved(register = REGISTER) {
    const teacher = await teacherWith(staticHost(WEB), register);
    await postSays(teacher.flow, 'book.post.no-server');
    async function set(name) {
      await withList(teacher.flow, name, ['cat', 'frog', name.toLowerCase()]);
      await choose(teacher.flow, 'set-practice');
      const link = codeOn(teacher.flow);
      await teacher.flow.back();
      return link;
    }
    async function paste(...codes) {
      await choose(teacher.flow, 'class-results');
      await teacher.flow.answer((await Promise.all(codes)).join('\n'));
      await teacher.flow.back();
    }
    return { ...teacher, set, paste };
  }
  const matchTo = (flow, typed, name) => {
    const { id, control } = choiceOn(flow, labelled(flow, typed));
    return flow.set(id, control.options.find(({ label }) => label.values?.text === name).value);
  };

  test('with no server, work is a link, and a nickname is matched once', async () => {
    const { flow, set, paste } = await unserved();
    const link = await set('One');
    expect(link.startsWith(`${SITE}#P1.`)).toBe(true);
    await paste(handInOf(link, 'ana', { cat: 'kat' }), handInOf(link, 'Benny'));
    expect(bookOn(flow)).toMatchObject({ 'Ana Lee': [2], 'Ben Okoro': ['not-started'] });
    await choose(flow, 'unmatched');
    await matchTo(flow, 'Benny', 'Ben Okoro');
    await choose(flow, 'file-grid', 'back');
    await paste(handInOf(await set('Two'), 'Benny'));
    expect(bookOn(flow)['Ben Okoro']).toEqual([3, 3]);
    expect(choicesOf(flow)).not.toContain('unmatched');
  });

  test('with no server, the key’s page offers an export, and there are no cards', async () => {
    const { flow } = await unserved();
    expect(choicesOf(flow)).not.toContain('class-cards');
    await choose(flow, 'class-settings', 'class-key');
    expect(choicesOf(flow)).toContain('export');
  });

  test('a deleted class takes its codes with it', async () => {
    const { flow, set, paste, host } = await unserved();
    await paste(handInOf(await set('One'), 'Ana'));
    await choose(flow, 'class-settings', 'delete-class', 'confirm');
    expect(await host.store.list('hand-ins')).toEqual([]);
  });

  test('a name that two pupils have is never guessed, not even the second time', async () => {
    const { flow, set, paste } = await unserved('Sam Lee\nSam Wood');
    await paste(handInOf(await set('One'), 'Sam'));
    await choose(flow, 'unmatched');
    await matchTo(flow, 'Sam', 'Sam Lee');
    await matchTo(flow, 'Sam', 'Sam Wood');
    await flow.back();
    await paste(handInOf(await set('Two'), 'Sam'));
    expect(bookOn(flow)).toEqual({
      'Sam Lee': ['not-started', 'not-started'],
      'Sam Wood': [3, 'not-started'],
    });
    expect(choicesOf(flow)).toContain('unmatched');
  });

  test('two grids of one list and day have headings of their own in the spreadsheet', async () => {
    const { host, flow: first } = await unserved();
    const plan = await planPage();
    const links = [await makeLink(plan, { activity: 'spell' }), await makeLink(plan)];
    for (const link of links) {
      await choose(await gridPage(host, await handInOf(link, 'Ana')), 'file-grid', 'file-grid');
    }
    const flow = await reload(host, first);
    await choose(flow, 'class-csv');
    const [head] = blockOn(flow, 'download').text.split('\n');
    expect(head.match(/Week 1|assignment.number/g).sort()).toEqual([
      'Week 1',
      'Week 1',
      'assignment.number',
    ]);
  });

  test('a grid from before joins the book, and nobody is missing from it or set it', async () => {
    const { server, host, pupil, flow: first } = await served();
    const link = await spellingLink();
    const flow = await gridPage(host, await handInOf(link, 'Ana', { frog: 'frug' }));
    await choose(flow, 'file-grid', 'file-grid');
    expect(pageOf(flow)).toBe('class-work');
    await postSays(flow, 'book.post.ok');
    expect(await (await pupil('Ana Lee')).work()).toEqual([]);
    expect(bookOn(first)).toEqual({ 'Ana Lee': [2], 'Ben Okoro': [], 'Cy Wood': [] });
    expect(server.traffic.join()).not.toMatch(/frug|Ana Lee/);
  });
});
