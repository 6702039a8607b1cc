import { describe, expect, test } from 'vitest';
import { seeded } from '../../base/random.ts';
import { coach } from './coach.ts';
import { rules } from './rules.ts';
import { simulation } from './simulation.ts';
import { alphabetOf, classic, contentWith, listOf, play, request, versus } from './test/table.ts';

const content = contentWith(['bat', 'hat', 'rat', 'fog', 'sing', 'ring', 'thing', 'bring']);
const hint = (setup, ...typed) => coach.hint(play(setup, ...typed).view, content);
const turn = (setup, ...typed) => ({
  before: play(setup, ...typed.slice(0, -1)).view,
  after: play(setup, ...typed).view,
  events: play(setup, ...typed).events,
});

describe('hints', () => {
  test('a hint counts the category with the general pool, and names them', async () => {
    expect(await hint(classic('dog'))).toMatchObject({
      move: { letter: 'a' },
      why: [{ values: { count: 4, total: 6 } }, { id: 'hangman.coach.source.category' }],
    });
  });

  test('a hint is the same whatever the hidden word', async () => {
    expect(await hint(classic('dog'), 'z')).toEqual(await hint(classic('cat'), 'z'));
  });

  test('a word that was guessed wrongly is ruled out', async () => {
    expect((await hint(classic('dog'), 'o', 'fog')).why[0].id).toBe('hangman.hint.only');
  });

  test('for a word that it does not know, it goes by spelling patterns', async () => {
    expect(await hint(classic('camping'), ...'campig')).toMatchObject({
      move: { letter: 'n' },
      why: [{ id: 'hangman.hint.hunch' }, {}],
    });
  });

  test('in a language that it does not know, it offers a vowel and says so', async () => {
    expect(await hint(classic('γέλα', { alphabet: alphabetOf('el', 'αβγελ') }), 'α')).toMatchObject(
      {
        move: { letter: 'ε' },
        why: [{ id: 'hangman.hint.foreign' }],
      },
    );
  });
});

describe('reviews', () => {
  test('the odds of a letter are the share of possible words in which it hits', async () => {
    const words = ['cat', 'dog', 'bat', 'hat', 'rat', 'fog'];
    for (const letter of 'abcdgotz') {
      const hits = words.filter((word) => play(classic(word), letter).lives === 7);
      const judged = await coach.judge(turn(classic('dog'), letter), content);
      expect(judged.playedOdds).toBe(hits.length / words.length);
      expect(judged.bestOdds).toBe(4 / 6);
    }
  });

  test('a whole word is judged by its own chance', async () => {
    expect(await coach.judge(turn(classic('dog'), 'o', 'fog'), content)).toMatchObject({
      best: { letter: 'g' },
      playedOdds: 0.5,
      result: 0,
    });
  });

  test('it says when the answer was not among its words', async () => {
    const remarks = async (word) =>
      (await coach.remarks([turn(classic(word), word)], content)).map(({ id }) => id);
    expect(await remarks('gnu')).toContain('hangman.review.unknown');
    expect(await remarks('dog')).not.toContain('hangman.review.unknown');
  });
});

describe('the computer as guesser', () => {
  async function guess(word: string, listed: string[] = []) {
    const setup = versus('reverse', listed);
    const inputs = [String(word.length)];
    while (play(setup, ...inputs).status === 'playing') {
      const move = await coach.reply(play(setup, ...inputs).view, content);
      const places = [...word].flatMap((letter, at) => (letter === move.letter ? at + 1 : []));
      inputs.push(move, places.join(' ') || 'no');
    }
    return play(setup, ...inputs);
  }

  test.each(['bring', 'ringing'])('it finds %s, on its list or not', async (word) => {
    expect((await guess(word)).answer).toBe(word);
  });

  test('it tries a given list first', async () => {
    expect(await guess('jazz', ['jazz'])).toMatchObject({ answer: 'jazz', lives: 7 });
  });

  test('the best bot plays every word of a list, and loses only those it must', async () => {
    const rhymes = [...'bcfhmprst'].map((letter) => `${letter}og`);
    const asked = request({}, { list: listOf([...rhymes, 'ice cream', 'Éclair']) });
    const bot = await simulation.policies.best(asked);
    const statuses = (await simulation.everySetup(asked)).map((setup) => {
      let state = rules.start(setup);
      while (!rules.outcome(state)) {
        state = rules.step(state, bot(rules.view(state), seeded('')), 0).state;
      }
      return rules.view(state).status;
    });
    expect(statuses).toHaveLength(11);
    expect(statuses.filter((status) => status === 'lost')).toHaveLength(2);
  });
});
