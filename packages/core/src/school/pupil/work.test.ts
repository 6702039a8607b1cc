import { describe, expect, test, vi } from 'vitest';
import { device } from '../../../test/classes.ts';
import {
  choicesOf,
  choose,
  DAY,
  frameOf,
  pageOf,
  reload,
  screenOf,
  type,
} from '../../../test/host.ts';
import { begin, classroom, join, reopen, textsOn, wait, workOn } from '../../../test/pupils.ts';
import { blockOn, codeOn, spell } from '../../../test/school.ts';
import { loadGame } from '../../engine/catalogue.ts';
import { openCode } from '../../engine/share.ts';
import { openFlow } from '../../shell/flow.ts';
import { newPlayer } from '../../storage/players.ts';

const scoreOn = (flow) =>
  screenOf(flow).blocks?.find(({ text }) => text?.id === 'lesson.score')?.text.values;

async function withWork(plan = {}) {
  const room = await classroom('Ana');
  const work = await room.set('Week 1', plan);
  const host = room.tablet();
  return { ...room, work, host, flow: await join(host, await room.link('Ana')) };
}

test('work appears by itself, and a later week only on its day, offline too', async () => {
  const { flow, host, set, inDays } = await withWork();
  await set('Extra');
  await set('Week 2', { opens: inDays(7) });
  await wait(host, 60_000);
  expect(Object.keys(workOn(flow)).sort()).toEqual(['Extra', 'Week 1']);
  await flow.close();
  host.isOffline = true;
  await wait(host, 7 * DAY);
  expect(Object.keys(workOn(await reopen(host)))).toContain('Week 2');
});

test('a week of a scheme is called by its own name, which fits a phone', async () => {
  const { flow, host, set } = await withWork();
  await set('England, years 3 and 4 – Week 2: Silent letters');
  await wait(host, 60_000);
  expect(Object.keys(workOn(flow))).toContain('Week 2: Silent letters');
});

test('the teacher sees work as it is begun and as it ends, with nothing pressed', async () => {
  const { flow, host, work, book } = await withWork();
  await begin(flow, work);
  await spell(flow, {}, 1);
  await wait(host, 3000);
  expect(await book()).toEqual({ Ana: ['started 1/1'] });
  await spell(flow);
  await wait(host);
  expect(await book()).toEqual({ Ana: ['done 3/3'] });
  await choose(flow, 'back');
  expect(screenOf(flow).choices.find(({ id }) => id === 'spell').value).toBeUndefined();
});

test('Hangman is handed in word by word', async () => {
  const { flow, work, book } = await withWork({ game: await loadGame('hangman') });
  await begin(flow, work);
  while (pageOf(flow) === 'play') {
    for (const letter of 'catfroghse')
      if (frameOf(flow).status === 'playing') await type(flow, letter);
    await choose(flow, 'again');
  }
  await flow.close();
  expect((await book()).Ana[0]).toMatch(/^done .\/3/);
});

describe('the tick', () => {
  test('waits for the server, which gets the work once it is back', async () => {
    const { flow, host, work, server, book } = await withWork();
    server.isAway = true;
    await begin(flow, work);
    await spell(flow);
    await choose(flow, 'again');
    await wait(host);
    expect(textsOn(flow)[0]).toBe('delivery.waiting');
    server.isAway = false;
    await wait(host, 60_000);
    expect(textsOn(flow)[0]).toBe('delivery.done');
    expect(await book()).toEqual({ Ana: ['done 3/3'] });
  });

  test('comes a month after a window was killed with its last answer', async () => {
    const { flow, host, work, tablet, book } = await withWork();
    await begin(flow, work);
    await spell(flow);
    const restarted = tablet({ store: host.store });
    await wait(restarted, 30 * DAY);
    expect(workOn(await reopen(restarted))).toEqual({ 'Week 1': 'handed-in' });
    expect(await book()).toEqual({ Ana: ['done 3/3'] });
  });

  test('comes whichever page Parlour opens at, and whoever is playing', async () => {
    const { flow, host, work, book } = await withWork();
    host.isOffline = true;
    await begin(flow, work);
    await spell(flow);
    await flow.close();
    host.isOffline = false;
    const destination = { to: 'lobby', game: 'hangman' } as const;
    const sister = await newPlayer(device(host).journal, host.entropy);
    await sister.change(() => ({ name: 'Bea', welcomed: true }));
    await openFlow(host, { destination, player: sister.id });
    await expect.poll(book).toEqual({ Ana: ['done 3/3'] });
  });

  test('is not crowded off the first page by older work', async () => {
    const { flow, host, set } = await withWork();
    for (const name of ['Week 2', 'Week 3']) await set(name);
    const work = await set('Week 4');
    await wait(host, 60_000);
    host.isOffline = true;
    await begin(flow, work);
    await spell(flow);
    await choose(flow, 'back');
    await wait(host);
    expect(workOn(flow)).toEqual({ 'Week 2': 'new', 'Week 3': 'new', 'Week 4': 'waiting' });
    host.isOffline = false;
    await wait(host, 60_000);
    expect(workOn(flow)['Week 4']).toBe('handed-in');
  });

  test('is kept true when the server loses its database', async () => {
    const { flow, host, work, server, sync, book } = await withWork();
    await begin(flow, work);
    await spell(flow);
    await choose(flow, 'back');
    await wait(host);
    server.wipe();
    await sync();
    await wait(host, 60_000);
    expect(await book()).toEqual({ Ana: ['done 3/3'] });
  });

  test('has a code to stand in for it while the server is away', async () => {
    const { flow, host, work, teacher } = await withWork();
    host.isOffline = true;
    await begin(flow, work);
    await spell(flow);
    await choose(flow, 'again');
    await wait(host);
    await choose(flow, 'hand-in');
    const { handIn } = await openCode(codeOn(flow));
    const { id } = await teacher.pupil('Ana');
    expect(handIn).toMatchObject({ pupil: 'Ana', pupilId: id, assignment: { id: work.id } });
  });
});

describe('a test', () => {
  test('cannot be given up or shared, and only practice follows it', async () => {
    const { flow, work, book } = await withWork({ kind: 'test' });
    await begin(flow, work);
    expect(choicesOf(flow).filter((id) => /resign|share/.test(id))).toEqual([]);
    await choose(flow, 'hand-in');
    expect(blockOn(flow, 'code')).toBeUndefined();
    await flow.back();
    await spell(flow, { cat: 'kat' });
    await choose(flow, 'again', 'retry');
    expect(frameOf(flow).view).toMatchObject({ total: 1, cue: { word: 'cat' } });
    expect(frameOf(flow).view.isTest).toBeUndefined();
    await spell(flow);
    await flow.close();
    expect(await book()).toEqual({ Ana: ['done 2/3'] });
  });

  test('that was finished at school is not asked again at home', async () => {
    const { flow, host, work, tablet, link } = await withWork({ kind: 'test' });
    const home = await join(tablet(), await link('Ana'));
    await begin(flow, work);
    await spell(flow, { cat: 'kat' });
    await wait(host);
    await begin(home, work);
    expect([pageOf(home), textsOn(home)]).toEqual([
      'lesson-done',
      ['delivery.done', 'lesson.score', 'delivery.joined'],
    ]);
  });

  test('goes on from device to device, and asks each word once', async () => {
    const { flow, host, work, tablet, link, book } = await withWork({ kind: 'test' });
    const home = await join(tablet(), await link('Ana'));
    const asked = [];
    for (const one of [flow, home, flow]) {
      await begin(one, work);
      asked.push(frameOf(one).view.cue.word);
      await spell(one, { cat: 'kat' }, 1);
      await choose(one, 'back');
      await wait(host);
    }
    expect(asked.sort()).toEqual(['cat', 'frog', 'horse']);
    expect(await book()).toEqual({ Ana: ['done 2/3'] });
  });

  test('that has ended at home takes no more answers from a reloaded window at school', async () => {
    const { flow, host, work, tablet, link, book } = await withWork({ kind: 'test' });
    await begin(flow, work);
    await spell(flow, {}, 1);
    await flow.close();
    const other = tablet();
    await wait(other, 3_600_000);
    const home = await join(other, await link('Ana'));
    await begin(home, work);
    await spell(home, { cat: 'kat', frog: 'frag', horse: 'hors' });
    await home.close();
    const again = await reload(host, flow);
    await wait(host);
    await spell(again);
    await again.close();
    expect(await book()).toEqual({ Ana: ['done 1/3'] });
  });

  test('that is split over two devices ends on the whole result', async () => {
    const { flow, host, work, tablet, link } = await withWork({ kind: 'test' });
    const home = await join(tablet(), await link('Ana'));
    await begin(flow, work);
    await spell(flow, { cat: 'kat', frog: 'frag', horse: 'hors' }, 1);
    await wait(host, 3000);
    await begin(home, work);
    await spell(home, {}, 2);
    await vi.waitFor(() => expect(scoreOn(home)).toEqual({ right: 2, total: 3 }));
    expect(textsOn(home)).toContain('delivery.joined');
  });

  test('that is taken again offline keeps its first answers, and the pupil is then shown those', async () => {
    const { flow, host, work, tablet, link, book } = await withWork({ kind: 'test' });
    const other = tablet();
    const home = await join(other, await link('Ana'));
    await begin(flow, work);
    await spell(flow, { cat: 'kat' });
    await wait(host);
    other.isOffline = true;
    await wait(other, 3_600_000);
    await begin(home, work);
    await spell(home);
    await choose(home, 'again');
    await wait(other);
    other.isOffline = false;
    await wait(other, 60_000);
    await vi.waitFor(() => expect(scoreOn(home)).toEqual({ right: 2, total: 3 }));
    expect(await book()).toEqual({ Ana: ['done 2/3'] });
  });

  test('counts the first try at each word, and not the go that began first', async () => {
    const { flow, host, work, tablet, link, book } = await withWork({ kind: 'test' });
    const other = tablet();
    const home = await join(other, await link('Ana'));
    host.isOffline = true;
    await begin(flow, work);
    await spell(flow, {}, 1);
    await wait(other, 3_600_000);
    await begin(home, work);
    await spell(home, { cat: 'kat', frog: 'frag', horse: 'hors' });
    await home.close();
    await wait(host, 7_200_000);
    await spell(flow);
    host.isOffline = false;
    await flow.close();
    expect(await book()).toEqual({ Ana: ['done 1/3'] });
  });
});
