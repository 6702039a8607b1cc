import { gameIds, loadGame, openFlow, runJob } from '@parlour/core';
import { expect, test } from 'vitest';
import { content, TAGS } from './every-language.ts';

// A translator throws on a message that is missing or lacks a value, so saying everything is the test.
function sayAll(flow) {
  const { screen, notices, t } = flow.getSnapshot();
  const walk = (data) => {
    if (typeof data !== 'object' || data === null) return;
    if (
      typeof data.id === 'string' &&
      Object.keys(data).every((key) => ['id', 'values', 'spoken'].includes(key))
    ) {
      t(data);
      walk(data.spoken);
    } else Object.values(data).forEach(walk);
  };
  walk([screen, notices, screen.match?.getSnapshot()]);
  return screen;
}

function visit(lang, medium, destination) {
  let draws = 0;
  const clock = { now: () => 0, after: () => () => {}, date: () => new Date(2026, 11, 25) };
  const think = (job, onProgress) => runJob(job, content, onProgress);
  const host = { medium, content, clock, think, locales: [lang], entropy: () => `${++draws}` };
  const random = (length) => new Uint8Array(length).fill(++draws);
  return openFlow(
    { ...host, random },
    { destination, guest: true, unattended: destination.to === 'game' },
  );
}

const LIST = 'Week,Word,Clue\n1,cat,Purrs\n1,12,Twelve\n1,ox/oxen,Pulls\n2,grey/gray,A colour';
const ANSWERS = {
  'add-word': 'owl',
  'list-title': 'Week 2',
  'player-name': 'Ana',
  secret: 'otter',
  'daily-date': '2026-01-01',
};

/** Takes each choice of each kind of page once, by retracing its steps in a fresh visit. */
async function crawl(lang, medium) {
  const tried = new Set();
  const reached = new Set();
  for (const paths = [[]]; paths.length > 0;) {
    const path = paths.shift();
    const flow = await visit(lang, medium, { to: 'menu' });
    for (const step of path) await step(flow);
    const screen = sayAll(flow);
    const name = screen.id ?? screen.kind;
    reached.add(name);
    const steps = Object.fromEntries(
      (screen.choices ?? []).map(({ id }) => [id, (on) => on.choose(id)]),
    );
    if (name === 'language' || name === 'list-lang') continue;
    if (name === 'play' && steps.resign) {
      steps.giveUp = (on) => on.choose('resign').then(() => on.choose('resign'));
    }
    if (screen.field) {
      steps.nonsense = (on) =>
        screen.field.kind === 'file' ? on.give({ name: 'a.pdf', data: '12' }) : on.answer('');
      steps.answer = (on) =>
        screen.field.kind === 'file'
          ? on.give({ name: 'a.csv', data: LIST })
          : on.answer(ANSWERS[name] ?? '8');
    }
    for (const [id, step] of Object.entries(steps)) {
      const key = [
        name,
        screen.game,
        screen.subtitle?.id,
        screen.subtitle?.values?.number,
        screen.match?.getSnapshot().status,
        id,
      ].join();
      if (!tried.has(key)) paths.push([...path, step]);
      tried.add(key);
    }
  }
  return [...reached];
}

// A visit is said in every language. Its own language only decides which words and lists it meets.
test.each([
  ['en', 'terminal'],
  ['ar', 'web'],
])(
  'every page that a visitor can reach has its words (%s, %s)',
  async (lang, medium) => {
    expect(await crawl(lang, medium)).toEqual(
      expect.arrayContaining([
        'rules',
        'replay',
        'share',
        'game-stats',
        'class-link',
        'lesson-done',
        'list-lang',
        'list-section',
        'caution',
        'class-work',
        'class-pupil',
        'class-help',
      ]),
    );
  },
  120_000,
);

test.each(gameIds())(
  '%s has words for every move, hint and review',
  async (id) => {
    const variations = (await loadGame(id)).options.flatMap(({ name, values = [] }) =>
      values.map((value) => ({ [name]: value })),
    );
    for (let round = 0; round < Math.max(variations.length, 3 * TAGS.length); round++) {
      const [tag, options] = [TAGS[round % TAGS.length], variations[round % variations.length]];
      const flow = await visit(tag, 'lines', {
        to: 'game',
        game: id,
        options,
        seed: `${tag} ${round}`,
      });
      const { match } = sayAll(flow);
      for (let turn = 0; match.getSnapshot().status === 'playing' && turn < 60; turn++) {
        if (turn % 4 === round % 4) await match.hint();
        sayAll(flow);
        const { hint, moves } = match.getSnapshot();
        await match.type(
          hint?.typed ?? (turn % 7 === 1 ? '?' : moves[(turn * 5 + round) % moves.length].typed),
        );
        sayAll(flow);
      }
      if (match.getSnapshot().status === 'playing') await match.resign();
      sayAll(flow);
      await flow.choose('replay');
      await flow.choose('review');
      await expect
        .poll(() => flow.getSnapshot().screen.progress, { timeout: 60_000 })
        .toBeUndefined();
      await flow.choose('last');
      expect(sayAll(flow).notes).not.toEqual([]);
      while (sayAll(flow).step > 0) await flow.choose('previous');
    }
  },
  120_000,
);
