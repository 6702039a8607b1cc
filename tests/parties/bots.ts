// Players of any skill from 0 to 1. They see only what a room sends them, and take time to think.
import { content } from '../../packages/content/src/index.ts';
import { loadGame } from '../../packages/core/src/engine/catalogue.ts';
import { withDefaults } from '../../packages/core/src/engine/options.ts';
import { atVersion } from '../../packages/core/src/engine/version.ts';

const POLICIES = { hangman: 'likeliest', garden: 'best', legend: 'sensible' };
const COMMON_LETTERS = 'eaoritnlscupmdhbgkyfwvzxjq';
const PADS = ['green', 'red', 'yellow', 'blue'];

const experts = new Map();

/** One of the game's own bots, as `parlour sim` has them. */
async function expertAt({ game: id, rules, options }) {
  const game = await atVersion(await loadGame(id), rules);
  const key = JSON.stringify([id, options]);
  if (POLICIES[id] && !experts.has(key)) {
    const request = { options: withDefaults(game.options, options), lang: 'en', content };
    experts.set(key, await (await game.simulation()).policies[POLICIES[id]](request));
  }
  return { expert: experts.get(key), legal: game.rules[rules - 1].moves };
}

export const chance = (random): number => random.below(1000) / 1000;

/** Each gives its moves, and the seconds that an average player takes over them. */
const HABITS = {
  hangman({ view }, skill, random, { expert }) {
    if (view.lives <= 2 && view.hasClue && !view.clue) return [[{ type: 'clue' }], 3];
    // A word comes to mind more easily as it fills in, and with its clue.
    const shown = view.pattern.filter((slot) => slot !== '_').length / view.pattern.length;
    if (chance(random) < skill * shown + (view.clue ? 0.4 : 0))
      return [[expert(view, random)], 3.5];
    const left = [...COMMON_LETTERS].filter((one) =>
      view.guesses.every(({ text }) => text !== one),
    );
    const letter = random.pick(left.slice(0, Math.round(14 - 11 * skill)));
    return [[{ type: 'letter', letter }], 3.5];
  },
  garden({ view }, skill, random, { expert, legal }) {
    const isCareful =
      chance(random) < (view.mode === 'sniff' ? 0.7 + 0.3 * skill : 0.9 + 0.1 * skill);
    if (view.mode === 'sniff')
      return [[isCareful ? expert(view, random) : random.pick(legal(view))], 3];
    // Nothing tells one row from another, so each player has a hunch of their own.
    const open = legal(view).filter(({ row }) => !view.tiles[row - 1].includes('x'));
    const onward = open.filter(({ row }) => row === view.steps.at(-1)?.row);
    return [[random.pick(!isCareful ? legal(view) : onward.length > 0 ? onward : open)], 1];
  },
  simon({ view }, skill, random) {
    if (view.phase === 'ready') return [[{ type: 'spell' }], 1 + 0.45 * view.level];
    // Any step may be fumbled, and those beyond a player's span often are.
    const risk = (step) => 0.015 * (1 - skill) + 0.12 * Math.max(0, step - 4 - 6 * skill);
    const pads = view.sequence.map((pad, step) =>
      chance(random) < risk(step) ? random.pick(PADS) : pad,
    );
    const slip = pads.findIndex((pad, step) => pad !== view.sequence[step]);
    const pressed = slip < 0 ? pads : pads.slice(0, slip + 1);
    return [pressed.map((pad) => ({ type: 'press', seat: 0, pad })), 0.5 * pressed.length];
  },
  spell: ({ view }, skill, random) => [
    [{ type: 'spell', word: chance(random) < 0.45 + 0.5 * skill ? view.cue.word : 'zz' }],
    6,
  ],
  legend({ view }, skill, random, { expert, legal }) {
    const isWise = chance(random) < 0.5 + 0.5 * skill;
    return [[isWise ? expert(view, random) : random.pick(legal(view))], 3.5];
  },
};

/** What a player does next, and how many milliseconds they take over it. */
export async function think(board, skill: number, random) {
  const [moves, seconds] = HABITS[board.game](board, skill, random, await expertAt(board));
  return { moves, ms: Math.round(1000 * seconds * (1.3 - 0.6 * skill) * (0.5 + chance(random))) };
}

/** Any of the ready-made answers. A lawn takes a while to tap out. */
export async function thinkOfPuzzle({ game, task }, random) {
  const { setting } = await (await loadGame(game)).race();
  const { text } = random.pick(setting.ask(task).offers);
  return { text, ms: Math.round(400 * setting.seconds * (0.5 + chance(random))) };
}
