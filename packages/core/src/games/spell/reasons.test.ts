import { expect, test } from 'vitest';
import { content, frameOf, matchOf, start, testHost, type } from '../../../test/host.ts';
import { tallyOf } from './narration.ts';
import { spelling } from './test/table.ts';

async function tried(word, typed, options = {}) {
  const words = { name: 'Week 1', data: `${word}\nzebra` };
  const flow = await start(testHost({ content }), 'spell', { words, options, seed: '1' });
  if (frameOf(flow).view.cue.word !== word) await matchOf(flow).type('zebra');
  await matchOf(flow).type(typed);
  const { view, said } = frameOf(flow);
  const reasons = said.flatMap(({ id }) => (id.includes('.why.') ? id : []));
  return { kinds: view.last?.kinds, reasons };
}

test.each([
  ['getting', 'geting', ['double'], ['spell.why.double']],
  ['until', 'untill', ['double'], ['spell.why.single']],
  ['knitting', 'niting', ['silent', 'double'], ['spell.why.silent']],
  ['their', 'there', ['sound-alike'], ['spell.why.sound-alike']],
  ['bird', 'lamp', ['other'], []],
  ['bird', '/pass', [], []],
  ['bird', 'bird', [], []],
])(
  '“%s” typed as “%s” has the kinds %j, and one reason at most',
  async (word, typed, kinds, reasons) => {
    expect(await tried(word, typed)).toEqual({ kinds, reasons });
  },
);

test('a test gives no reason as it goes', async () => {
  const words = { name: 'Week 1', data: 'getting\nrabbit' };
  const flow = await start(testHost(), 'spell', { words, options: { test: true } });
  await matchOf(flow).type(frameOf(flow).view.cue.word.replace(/(.)\1/, '$1'));
  expect(JSON.stringify(frameOf(flow))).not.toMatch(/double/);
});

test('a game whose every word was mended ends on praise, and no nought', async () => {
  const flow = await spelling(['cat']);
  await type(flow, 'kat', 'cat');
  expect(tallyOf(frameOf(flow).view)).toEqual([{ id: 'spell.all-mended' }]);
  expect(frameOf(flow).conclusion[0]).toEqual({ id: 'spell.kept-going' });
});
