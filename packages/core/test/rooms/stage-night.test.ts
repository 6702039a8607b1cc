// The stage with a clock, a setter, the Dragon and a party.
import { expect, test } from 'vitest';
import { show, watch } from './watching.ts';

test('the clock counts down by itself, and is urgent for its last ten seconds', async () => {
  const { server, start, now } = await show(1, { switches: { clock: 70 } });
  await start();
  expect(now().clock).toMatchObject({ text: '1:09', isUrgent: false });
  await server.wait(59_000);
  expect(now().clock).toEqual({ text: '10', left: 10 / 70, isUrgent: true });
});

test('while somebody sets, the stage shows them and nothing of any word', async () => {
  const { server, players, start, now, call } = await show(3, { mode: 'turns', options: {} });
  await start();
  const setter = players.find(({ task }) => task);
  expect(now()).toMatchObject({
    phase: 'setting',
    setter: { seat: setter.seat },
    scene: undefined,
  });
  expect(call()).toMatch('night.is-setting');
  expect(await watch(setter)).toEqual({ round: 1, figures: [] });

  const { round, level, task } = setter.task;
  await setter.send({ type: 'set', round, level, text: task.words[0].word });
  await server.wait(1000);
  expect(now()).toMatchObject({ phase: 'playing', setter: { seat: setter.seat } });
  expect(now().cast.map(({ seat }) => seat)).not.toContain(setter.seat);
  expect(now().scene.words.flat()).toHaveLength(task.words[0].word.length);
});

test('against the Dragon, the stage tells of its wounds and names nobody', async () => {
  const { server, players, start, now, call } = await show(3, { mode: 'together', options: {} });
  const [ann, ben] = players;
  await start();
  const { word } = server.dealIn(server.rows[0].code).setup;
  await ann.play({ type: 'word', word });
  await server.wait(1000);
  expect(call()).toMatch('stage.dragon.wound');
  await ben.guess(
    [...'qzxjkvwfyb']
      .filter((one) => !word.includes(one))
      .join('')
      .slice(0, 6),
  );
  await server.wait(1000);
  expect(call()).toMatch('stage.dragon.breath');
  expect(now().call.player).toBeUndefined();
  expect((await watch(ann)).figures).toEqual([]);
  expect(now().table).toEqual([]);
});

test('a class’s stage has gentle art, whatever the host’s device has', async () => {
  const words = { name: 'Week 12', data: 'friend\nisland' };
  expect((await show(0, { options: {} })).block().options.gentle).toBeFalsy();
  expect((await show(0, { options: {}, words })).block().options.gentle).toBe(true);
});

test('a party’s stage follows each game, says what is next, and ends on its awards', async () => {
  const { server, players, start, now, call, block } = await show(2, {
    ...{ mode: 'party', options: {}, switches: { clock: 2 } },
  });
  await start();
  const [ann, ben] = players;
  const { party } = ann.room;
  const spell = (player) => player.play({ type: 'spell', word: player.board.view.cue.word });
  const [games, calls] = [new Set(), new Set()];
  while (now().act !== 'finale') {
    await server.wait(1000);
    games.add(block().game);
    if (now().phase === 'results' && now().call) calls.add(call());
    if (ann.board?.view.cue && ann.board.turn === 0)
      for (const one of [ann, ann, ben]) await spell(one);
  }
  expect(games).toEqual(new Set(party));
  expect(calls).toContain('stage.next games.legend.title');
  expect(now().table[0].player.seat).toBe(ann.seat);
  expect(now().awards).toMatchObject([{ player: { seat: ben.seat } }]);
});
