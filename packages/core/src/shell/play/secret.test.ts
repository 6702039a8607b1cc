import { expect, test } from 'vitest';
import { arrive, choose, dump, frameOf, matchOf, pageOf, screenOf } from '../../../test/host.ts';
import { codeOn, web } from '../../../test/school.ts';

async function hide(host, way) {
  const flow = await arrive(host, { to: 'trail', trail: [{ page: 'secret', game: 'hangman' }] });
  if (way) await choose(flow, way);
  return flow;
}

async function clueIn(flow) {
  await matchOf(flow).play({ type: 'clue' });
  return frameOf(flow).view.clue?.text;
}

test('a hidden word is played at once, unless a clue is wanted', async () => {
  const flow = await hide(web());
  await flow.answer('otter');
  expect(frameOf(flow).view).toMatchObject({ topic: 'friend', hasClue: false });
});

test('a friend’s clue does not give the word away', async () => {
  const flow = await hide(web(), 'secret-clue');
  await flow.answer('otter');
  await flow.answer('An Otter swims.');
  expect(await clueIn(flow)).toBe('An ____ swims.');
});

test('a word that cannot be played is refused before its clue is asked for', async () => {
  const flow = await hide(web(), 'secret-send');
  await flow.answer('1234');
  expect([pageOf(flow), screenOf(flow).error.id]).toEqual(['secret', 'hangman.refused.word']);
});

test.each(['It swims.', ''])('a word is sent with the clue “%s”, and not kept', async (clue) => {
  const host = web();
  const sender = await hide(host, 'secret-send');
  await sender.answer('otter');
  await sender.answer(clue);
  const link = codeOn(sender);
  expect(JSON.stringify([link, sender.getSnapshot().trail, await dump(host.store)])).not.toContain(
    'otter',
  );

  const flow = await arrive(web(), { to: 'code', code: `${link} love Gran` });
  expect(await clueIn(flow)).toBe(clue || undefined);
  await matchOf(flow).type('otter');
  expect(frameOf(flow).view.status).toBe('won');
});

test('a word that is sent to a child with easier games has their ten lives', async () => {
  const sender = await hide(web(), 'secret-send');
  await sender.answer('otter');
  await sender.answer('');
  const [host, sent] = [web(), { to: 'code', code: codeOn(sender) }];
  expect(frameOf(await arrive(host, sent)).view.lives).toBe(7);
  await choose(await arrive(host), 'settings', { easier: true });
  expect(frameOf(await arrive(host, sent)).view.lives).toBe(10);
});
