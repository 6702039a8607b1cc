// Deals a player's next game on their path.
import { languageOf } from '../../../base/words/list.ts';
import { spellingKey } from '../../../base/words/spelling.ts';
import type { Deal, DealRequest, Past } from '../../../engine/game.ts';
import { setupOf, wordLanguage } from '../setup.ts';
import { innerFirst } from '../sight.ts';
import type { Setup, Word } from '../types.ts';
import { courseIn, schemesIn } from './course.ts';
import { habitsOf, worthPractice } from './habits.ts';
import { ladderOf, nextClimb } from './level-finding.ts';
import { triesIn } from './memory.ts';
import type { Asked } from './new-words.ts';
import { nextWords } from './next-words.ts';
import { mentionedFirst } from './order.ts';
import { invites } from './traps.ts';

/** A list may hold a million words. These are two years of play. */
const MAX_FOLLOWED = 2000;
const NO_PAST: Past = { today: '', tries: [] };

export async function fromPath(request: DealRequest): Promise<Deal<Setup>> {
  const { content, options, random, list } = request;
  const past = (await request.past?.()) ?? NO_PAST;
  const [lang = ''] = (list ? languageOf(list) : wordLanguage(request)).split('-');
  const schemes = await schemesIn(content, lang);
  const followed = list ?? schemes.find(({ id }) => id === past.scheme);
  const [course, alphabet, alike] = await Promise.all([
    courseIn(content, lang, schemes, followed?.words.slice(0, MAX_FOLLOWED)),
    followed?.alphabet ?? content.alphabet(lang),
    content.soundAlikes(lang),
  ]);
  const tries = triesIn(past.tries, lang);
  const likesJumbles = options.level === 'jumble';

  function setupWith(asked: readonly Asked[]): Setup {
    // Plain letters are on every keyboard.
    const words = [...course.values()].filter(
      ({ word, ring }) => ring === 0 && /[^a-z]/i.test(word),
    );
    const source = { words, alphabet, lang: followed ? languageOf(followed) : lang };
    const own = { ...options, level: 'type', pictures: true, test: false };
    const setup = setupOf({ ...request, options: own }, asked, source);
    const withHelp = (entry: Word, at: number): Word => {
      const { level, isMet } = asked[at] ?? {};
      return { ...entry, level, ...(isMet && { isMet }) };
    };
    return { ...setup, words: setup.words.map(withHelp) };
  }

  const climb = nextClimb(tries);
  if (climb) {
    const met = new Set(tries.map(({ word }) => spellingKey(word, lang)));
    const unmet = [...course].flatMap(([key, step]) => (met.has(key) ? [] : step));
    const level = likesJumbles ? 'jumble' : 'type';
    const rungs = setupWith(
      ladderOf(unmet, random, likesJumbles).map((step) => ({ ...step, level })),
    );
    const words = rungs.words.slice(climb.rung, climb.rung + climb.words);
    if (words.length === climb.words) return { setup: { ...rungs, words, ladder: rungs.words } };
  }
  const needs = worthPractice(habitsOf(tries, alike)).map(
    ({ kind }) =>
      (word: string) =>
        invites(kind, word, lang, alike),
  );
  const asked = nextWords(course, { tries, today: past.today, likesJumbles, needs });
  return { setup: setupWith(innerFirst(mentionedFirst(random.shuffle(asked)), lang)) };
}
