// Sixty days of one made-up child, through the real dealer and the real rules.
import { loadGame } from '@parlour/core';
import { content } from '../../src/index.ts';
import { chanceOf, learner } from './learner.ts';

const DAYS = 60;
/** About one day a week has no game. */
const DAY_OFF = 0.15;
/** With no voice, a child cannot tell which word one riddle in five means, and looks. */
const PUZZLED = 0.2;
/** The share of a first game's words that a grown-up sees to. */
const HELPED = 0.85;
const GAME_WORDS = 10;
/** A word is kept if it is likelier than not to be recalled this many days after the last. */
const KEPT_FOR = 7;

const game = await loadGame('spell');
const rules = game.rules.at(-1);
const schemes = await Promise.all((await content.schemes()).map(({ id }) => content.scheme(id)));
const entries = [
  ...new Map(schemes.flatMap(({ words }) => words).map((it) => [it.word, it])).values(),
];

/** The earliest year that teaches a word. A pictured word that none does is put in year 2. */
const years = new Map();
for (const {
  words,
  years: [first, last],
} of schemes) {
  for (const { word } of words) years.set(word, Math.min(years.get(word) ?? 9, (first + last) / 2));
}

const schemeFor = (year: number): string =>
  ['england-1', 'england-2', 'england-3-4', 'england-3-4', 'england-5-6', 'england-5-6'][year - 1];

function shuffler(...name) {
  let draws = 0;
  const shuffle = (items) => {
    const deck = [...items];
    let state = Math.floor(chanceOf(...name, draws++) * 2 ** 31) || 1;
    for (let at = deck.length - 1; at > 0; at--) {
      state = (state * 48271) % 2147483647;
      const other = state % (at + 1);
      [deck[at], deck[other]] = [deck[other], deck[at]];
    }
    return deck;
  };
  return { shuffle };
}

/**
 * `way` is `level` for the path as it comes, `scheme` for one that follows the child's year, or
 * `random`. `silent` is `level` with no voice, and in `helped` a grown-up mends most of the first game.
 */
export async function simulate({ year, speller, way, child, days = DAYS }) {
  const name = [year, speller, child].join(' ');
  const pupil = learner(name, year, speller, (word) => years.get(word) ?? 2);
  const random = shuffler(name, way);
  const scheme = way === 'scheme' ? schemeFor(year) : undefined;
  // The welcome offers easier games up to the age of eight.
  const options = { path: true, level: year <= 2 ? 'jumble' : 'type' };
  const tries = [];
  const games = [];
  const rightDays = new Map<string, Set<number>>();

  async function deal(today: string) {
    if (way === 'random') {
      const words = random.shuffle(entries).slice(0, GAME_WORDS);
      return { level: options.level, lang: 'en', keys: [], words };
    }
    const past = async () => ({ today, tries, scheme });
    return (await game.deal({ options, lang: 'en', content, seen: {}, random, past })).setup;
  }

  for (let day = 0; day < days; day++) {
    if (day > 0 && chanceOf(name, 'day off', day) < DAY_OFF) continue;
    const today = new Date(Date.UTC(2026, 8, 1 + day)).toISOString().slice(0, 10);
    let state = rules.start(await deal(today));
    let view = rules.view(state);
    while (view.cue) {
      const { word, tiles, outline } = view.cue;
      const luck = chanceOf(name, way, day, word);
      const look = view.cue.look || (way === 'silent' && (!outline || luck < PUZZLED));
      if (look) state = rules.step(state, { type: 'look' }).state;
      const own = pupil.spell(word, look ? 'look' : tiles ? 'jumble' : 'type', day);
      const typed = way === 'helped' && day === 0 && luck < HELPED ? word : own;
      const promise = way === 'silent' ? { clued: true } : { dictated: true };
      state = rules.step(state, { type: 'spell', word: typed, ...promise }).state;
      view = rules.view(state);
    }
    const { words } = game.wordsTried(view);
    games.push({
      right: words.filter(({ right }) => right).length,
      all: words.length,
      fresh: words.filter(({ word }) => !rightDays.has(word)).length,
    });
    for (const { word, right, cue } of words) {
      const days = rightDays.get(word) ?? new Set();
      rightDays.set(word, right && cue !== 'seen' ? days.add(day) : days);
    }
    tries.push(...words.map((one) => ({ ...one, lang: 'en', day: today, isOnPath: true })));
  }

  const met = [...rightDays.keys()];
  return {
    games,
    learnt: met.filter((word) => rightDays.get(word).size >= 3).length,
    gained: met.filter((word) => !pupil.knew(word) && pupil.recall(word, DAYS + KEPT_FOR) > 0.5)
      .length,
  };
}
