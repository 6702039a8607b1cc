import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game } from './game.ts';
import { rules } from './rules.ts';
import { alphabetOf, classic, play, versus } from './test/table.ts';

describe('Evil', () => {
  const setup = versus('evil', ['bat', 'cat', 'hat', 'dog', 'fog']);

  test('it keeps the most words alive', () => {
    expect(play(setup, 'a').shown).toBe('_a_');
    expect(play(setup, 'o')).toMatchObject({ shown: '___', lives: 6 });
  });

  test('between equal families it says no', () => {
    expect(play(versus('evil', ['cat', 'dog']), 'c').lives).toBe(6);
  });

  test('a whole word wins only once no other is left', () => {
    expect(play(setup, 'a', 'bat', 'cat')).toMatchObject({ status: 'playing', lives: 5 });
    expect(play(setup, 'a', 'bat', 'cat', 'hat').status).toBe('won');
  });

  test('it owns up at the end, and not before', () => {
    expect(JSON.stringify(play(setup, 'o').view)).not.toMatch(/dog|bat/);
    expect(play(setup, 'o', { type: 'resign' }).dodges).toEqual([
      { guess: 'o', before: 5, after: 3, dropped: 'dog' },
    ]);
  });

  test('the word it ends on would have given every answer that it gave', () => {
    const word = fc.string({ unit: fc.constantFrom(...'abcdeé'), minLength: 3, maxLength: 3 });
    const guesses = fc.array(fc.oneof(fc.constantFrom(...'abcde'), word), { maxLength: 6 });
    const honest = fc.property(fc.array(word, { minLength: 1 }), guesses, (words, typed) => {
      const evil = play(versus('evil', words), ...typed, { type: 'resign' });
      const fair = play(classic(evil.answer), ...typed);
      expect([fair.pattern, fair.guesses]).toEqual([evil.pattern, evil.guesses]);
    });
    fc.assert(honest, { seed: 2, numRuns: 300 });
  });
});

describe('Reverse', () => {
  const setup = versus('reverse', [], { lives: 2 });
  const ask = (letter: string) => ({ type: 'ask', letter, fitting: 1 }) as const;

  test('the player tells the length, and then the computer moves', () => {
    expect(game.computerToMove(play(setup).view)).toBe(false);
    expect(game.computerToMove(play(setup, '4').view)).toBe(true);
    for (const typed of ['0', '99', 'four', '2 3', '']) {
      expect(play(setup, typed).refused).toBe('length');
    }
  });

  test('the player loses when the word is filled in', () => {
    expect(play(setup, '3', ask('e'), '2, 3', ask('b'), '1')).toMatchObject({
      status: 'lost',
      answer: 'bee',
    });
  });

  test('the player wins when the computer runs out of lives', () => {
    expect(play(setup, '3', ask('e'), 'no', ask('a'), 'NO').status).toBe('won');
  });

  test.each([
    ['2', 'taken'],
    ['4', 'positions'],
    ['yes', 'positions'],
  ])('the answer %s is refused as %s', (typed, refused) => {
    expect(play(setup, '3', ask('e'), '2', ask('a'), typed)).toMatchObject({ refused, lives: 2 });
  });

  test('the last letter of the alphabet cannot be denied', () => {
    const tiny = versus('reverse', [], { alphabet: alphabetOf('en', 'ab') });
    const cornered = play(tiny, '3', ask('a'), '1', ask('b'), 'no');
    expect(cornered.refused).toBe('last-letter');
    expect(rules.moves(cornered.view)).toEqual([{ type: 'answer', positions: [2, 3] }]);
  });

  test('a word given as proof is checked against every answer', () => {
    const lastLife = ['3', ask('e'), 'no', ask('a')];
    expect(play(setup, ...lastLife, 'bee').refusal.message.values).toEqual({ letter: 'E' });
    expect(play(setup, ...lastLife, 'cat').refused).toBe('contradiction');
    expect(play(setup, ...lastLife, 'fox')).toMatchObject({ status: 'won', answer: 'fox' });
  });

  test('an answer can be taken back, and so can the length', () => {
    const asked = play(setup, '3', ask('e'));
    expect(play(setup, '3', ask('e'), '2', ask('a'), '/undo').view).toEqual(asked.view);
    expect(play(setup, '3', ask('e'), '/undo').view).toEqual(play(setup).view);
  });

  test('the computer cannot ask a letter twice', () => {
    expect(play(setup, '3', ask('e'), '2', ask('e')).question).toBeUndefined();
  });
});
