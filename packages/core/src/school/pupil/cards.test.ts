import { describe, expect, test, vi } from 'vitest';
import {
  arrive,
  choicesOf,
  choose,
  frameOf,
  pageOf,
  reload,
  screenOf,
} from '../../../test/host.ts';
import { begin, classroom, greeted, join, reopen, scan } from '../../../test/pupils.ts';
import { tapPicture, textsOn, wait, workOn } from '../../../test/pupils.ts';
import { blockOn, spell } from '../../../test/school.ts';
import { numbered } from '../../shell/choice-numbers.ts';
import { openFlow } from '../../shell/flow.ts';

test('somebody with no card makes no request', async () => {
  const { server, tablet } = await classroom('Ana');
  const [host, before] = [tablet(), server.traffic.length];
  const flow = await arrive(host);
  await wait(host, 600_000);
  await flow.close();
  expect(server.traffic).toHaveLength(before);
});

describe('a card', () => {
  test('says what the teacher will see, and is then not needed again', async () => {
    const { tablet, link, set } = await classroom('Ana');
    await set('Week 1');
    const host = tablet();
    const flow = await scan(host, `Hi! ${await link('Ana')}&fbclid=x love Mum`);
    expect(textsOn(flow)).toContain('card.seen');
    await choose(flow, 'thats-me');
    expect([greeted(flow), workOn(flow)]).toEqual(['Ana', { 'Week 1': 'new' }]);
    await flow.close();
    host.isOffline = true;
    expect(workOn(await reopen(host))).toEqual({ 'Week 1': 'new' });
    expect(workOn(await scan(host, await link('Ana')))).toEqual({ 'Week 1': 'new' });
  });

  test('can be typed from paper, in any case and with look-alike letters', async () => {
    const { teacher, id, tablet } = await classroom('Ana');
    const cards = await arrive(teacher.host, { to: 'trail', trail: [{ page: 'class-cards', id }] });
    const [{ toType }] = blockOn(cards, 'printed-cards').cards;
    expect(toType).toMatch(/#card1(-\w{4}){14}-\w\w$/);
    const typed = toType.replace('card1', 'cardl').replaceAll('0', 'o').toUpperCase();
    expect(greeted(await join(tablet(), typed))).toBe('Ana');
  });

  test('warns a teacher whose device lacks the class, and leads them to its key', async () => {
    const { tablet, link } = await classroom('Ana');
    const flow = await scan(tablet(), await link('Ana'));
    expect(textsOn(flow)).toContain('card.hands-in');
    await choose(flow, 'teacher');
    expect(pageOf(flow)).toBe('open-class');
  });

  test('on its teacher’s terminal tells practice from a test without details', async () => {
    const { teacher, link, set } = await classroom('Ana');
    for (const kind of ['practice', 'test']) await set('Week 1', { kind });
    const flow = await scan({ ...teacher.host, medium: 'terminal' }, await link('Ana'));
    const [test, practice] = screenOf(flow).choices;
    expect(test.label).not.toEqual(practice.label);
  });

  test('goes to nobody who was playing here, and to nobody at all if it is not theirs', async () => {
    const { tablet, link, set } = await classroom('Ana');
    await set('Week 1');
    const host = tablet();
    await arrive(host, { to: 'menu' }, 'Dad');
    await choose(await scan(host, await link('Ana')), 'read-aloud', 'not-me');
    const dad = await reopen(host);
    expect([greeted(dad), workOn(dad), dad.getSnapshot().reading]).toEqual(['Dad', {}, {}]);
    const ana = await join(host, await link('Ana'));
    await tapPicture(ana, 'Dad');
    expect([greeted(ana), workOn(ana)]).toEqual(['Dad', {}]);
  });

  test.each([
    ['thats-me', true],
    ['someone-else', false],
  ])('asks about a player of the same name: %s', async (answer, isSame) => {
    const { tablet, link } = await classroom('Ana');
    const host = tablet();
    const { player } = (await arrive(host)).getSnapshot();
    const flow = await scan(host, await link('Ana'));
    await choose(flow, 'thats-me', answer);
    expect([pageOf(flow), flow.getSnapshot().player === player]).toEqual(['menu', isSame]);
  });

  test('can be tried by its teacher, and nothing goes into the book', async () => {
    const { teacher, link, set, book } = await classroom('Ana');
    const work = await set('Week 1', { kind: 'test' });
    await arrive(teacher.host, { to: 'menu' }, 'Ms Hill');
    const flow = await scan(teacher.host, await link('Ana'));
    await choose(flow, `try:${work.id}`);
    await spell(flow);
    await flow.close();
    expect(await book()).toEqual({ Ana: ['not-started 0/0'] });
  });

  test('that is first opened offline says so, and can be tried again', async () => {
    const { tablet, link } = await classroom('Ana');
    const host = Object.assign(tablet(), { isOffline: true });
    const flow = await scan(host, await link('Ana'));
    expect(textsOn(flow)).toEqual(['card.refused.away']);
    host.isOffline = false;
    await choose(flow, 'retry');
    expect(pageOf(flow)).toBe('card');
  });

  test('that is replaced says so, and its unsent work goes with the new one', async () => {
    const { tablet, link, set, replaceCard, book } = await classroom('Ana');
    const [work, host, old] = [await set('Week 1'), tablet(), await link('Ana')];
    const flow = await join(host, old);
    await replaceCard('Ana');
    await begin(flow, work);
    await spell(flow);
    await flow.close();
    expect(textsOn(await reopen(host))).toEqual(['my-class.ended', 'my-class.ended.kept']);
    expect(textsOn(await scan(tablet(), old))).toEqual(['card.refused.ended']);
    const again = await join(host, await link('Ana'));
    expect([greeted(again), workOn(again)]).toEqual(['Ana', { 'Week 1': 'handed-in' }]);
    expect(await book()).toEqual({ Ana: ['done 3/3'] });
  });

  test('of a deleted class says so, and can be put away', async () => {
    const { tablet, link, set, remove, id } = await classroom('Ana');
    await set('Week 1');
    const host = tablet();
    const flow = await join(host, await link('Ana'));
    await remove();
    await wait(host, 60_000);
    expect([textsOn(flow), workOn(flow)]).toEqual([['my-class.deleted'], {}]);
    await choose(flow, `my-class:${id}`, 'leave-class', 'leave-class');
    expect([greeted(flow), textsOn(flow)]).toEqual(['Ana', []]);
  });

  test('moves to another device in an export', async () => {
    const { tablet, link, set, book } = await classroom('Ana');
    const [work, old, fresh] = [await set('Week 1'), tablet(), tablet()];
    const flow = await join(old, await link('Ana'));
    old.isOffline = true;
    await begin(flow, work);
    await spell(flow);
    await choose(flow, 'back', 'settings', 'export');
    const { text } = screenOf(flow).blocks.find(({ kind }) => kind === 'download');
    const other = await reopen(fresh);
    await choose(other, 'import');
    await other.give({ name: 'parlour.json', data: text });
    await other.close();
    const later = await reopen(fresh);
    await wait(fresh);
    expect(workOn(later)).toEqual({ 'Week 1': 'handed-in' });
    expect(await book()).toEqual({ Ana: ['done 3/3'] });
  });
});

describe('a shared tablet', () => {
  async function shared() {
    const room = await classroom('Ana:Red', 'Ben:Blue');
    const red = await room.set('Red words', { group: 'Red' });
    await room.set('Blue words', { group: 'Blue' });
    const host = room.tablet();
    await (await join(host, await room.link('Ben'))).close();
    return { ...room, red, host, flow: await join(host, await room.link('Ana')) };
  }

  test('changes pupil with one tap, and each has only their own work', async () => {
    const { flow } = await shared();
    expect(workOn(flow)).toEqual({ 'Red words': 'new' });
    await tapPicture(flow, 'Ben');
    expect([greeted(flow), workOn(flow)]).toEqual(['Ben', { 'Blue words': 'new' }]);
  });

  test('has the words for its pictures on a first page that is loaded afresh', async () => {
    const { flow, host } = await shared();
    const translator = vi.spyOn(host.content, 'translator');
    const again = await reload(host, flow);
    expect(blockOn(again, 'pegs').pegs).toHaveLength(1);
    expect(translator.mock.lastCall[1]).toContain('pages');
  });

  test('asks who is there in a new window, and after Next pupil', async () => {
    const { flow, host, red } = await shared();
    expect(pageOf(await reopen(host))).toBe('pupils');
    await begin(flow, red);
    const atGame = await openFlow(host, {
      destination: { to: 'game', game: 'spell', options: {} },
    });
    expect(pageOf(atGame)).toBe('pupils');
    await choose(flow, 'next-pupil');
    await tapPicture(flow, 'Ben');
    expect(workOn(flow)).toEqual({ 'Blue words': 'new' });
  });

  test('sends one pupil’s work as theirs while the next is playing', async () => {
    const { flow, host, red, book } = await shared();
    host.isOffline = true;
    await begin(flow, red);
    await spell(flow);
    await choose(flow, 'back');
    await tapPicture(flow, 'Ben');
    await wait(host);
    host.isOffline = false;
    await wait(host, 60_000);
    const { Ana, Ben } = await book();
    expect([Ana.sort(), Ben.sort()]).toEqual([
      ['-', 'done 3/3'],
      ['-', 'not-started 0/0'],
    ]);
  });
});

test('in line mode, work is chosen by Enter or by a number, and the games keep theirs', async () => {
  const { server, link, set } = await classroom('Ana');
  const [first, second] = [await set('Week 1'), await set('Week 2')];
  const { choices } = screenOf(await join(server.host({ medium: 'lines' }), await link('Ana')));
  expect(choices[0]).toMatchObject({ id: `work:${first.id}`, role: 'primary' });
  const ids = numbered(choices).map(({ id }) => id);
  expect([ids[0], ids.at(-2)]).toEqual(['hangman', `work:${second.id}`]);
});

describe('a program', () => {
  const run = (host, link) => scan(host, link, { unattended: true });

  test('plays the oldest work that is not done, and has sent it when it ends', async () => {
    const { server, teacher, link, set, book } = await classroom('Ana');
    await set('Week 1', { kind: 'test' });
    teacher.wait(7);
    await set('Week 2');
    const host = server.host({ medium: 'lines', siteUrl: undefined });
    await wait(host, 8 * 86_400_000);
    const flow = await run(host, await link('Ana'));
    await spell(flow, { cat: 'kat' });
    await flow.close();
    expect(await book()).toEqual({ Ana: ['done 2/3', 'not-started 0/0'] });
    await (await run(host, await link('Ana'))).close();
    expect(await book()).toEqual({ Ana: ['done 2/3', 'started 0/0'] });
  });

  test('gets no second attempt, and is told when there is nothing to play', async () => {
    const { server, link, set } = await classroom('Ana');
    const host = server.host({ medium: 'lines' });
    expect(screenOf(await run(host, await link('Ana'))).message.id).toBe(
      'card.refused.nothing-set',
    );
    await set('Week 1', { kind: 'test' });
    const flow = await run(host, await link('Ana'));
    await spell(flow, { cat: 'kat' });
    await flow.close();
    const again = await run(host, await link('Ana'));
    expect([frameOf(again).status, choicesOf(again)]).toEqual([
      'lost',
      expect.arrayContaining(['hand-in']),
    ]);
    const elsewhere = await run(server.host({ medium: 'lines' }), await link('Ana'));
    expect(screenOf(elsewhere).message.id).toBe('card.refused.nothing-set');
  });
});
