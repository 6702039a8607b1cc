import { msg } from '../../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import type { Setting } from '../../engine/setting.ts';
import { emptyLawn, faultIn, hidingBoard, lawnInText, type HidingTask } from './hiding.ts';
import { countOf, tileAt, withTile, type Grid } from './lawn.ts';
import { outside, type GardenState } from './rules.ts';
import type { GardenMove, GardenSetup, GardenView } from './types.ts';

const taskOf = (offers: readonly GardenSetup[]): HidingTask => ({
  suggestion: offers[0]?.layout.map((row) => row.replaceAll('o', '.')) ?? [],
});

/** Numbers in pairs, row and then column, with anything but letters between them. */
function readLawn(text: string, task: HidingTask): Grid | Refusal {
  const numbers = (text.normalize('NFKC').match(/\d+/g) ?? []).map(Number);
  if (numbers.length === 0 || numbers.length % 2 === 1 || /\p{L}/u.test(text))
    return refuse('night', 'not-squares');
  let lawn = emptyLawn(task);
  for (let at = 0; at < numbers.length; at += 2) {
    const square = { row: numbers[at] ?? 0, column: numbers[at + 1] ?? 0 };
    if (!tileAt(lawn, square)) return outside(lawn);
    lawn = withTile(lawn, square, 'x');
  }
  return faultIn(lawn, task) ?? lawn;
}

export const setting: Setting<GardenSetup, GardenState, HidingTask, GardenMove, GardenView> = {
  seconds: 40,
  offers: 1,
  board: hidingBoard,
  task: ({ offers }) => taskOf(offers),

  ask: ({ suggestion }) => ({
    title: msg('night.garden.title'),
    advice: msg('night.garden.advice'),
    typing: msg('night.garden.typing', {
      count: countOf(suggestion, 'x'),
      side: suggestion.length,
    }),
    offers: [{ text: lawnInText(suggestion), label: msg('night.garden.scatter') }],
  }),

  async take(text, { setup, offers }, { options, random }) {
    const lawn = readLawn(text, taskOf(offers));
    if (isRefusal(lawn)) return lawn;
    if (setup.mode === 'classic') return { ...setup, layout: lawn };
    const { openUp } = await import('./sniff/open-up.ts');
    const grade = options.difficulty === 'easy' ? 1 : options.difficulty === 'hard' ? 3 : 2;
    return { ...setup, layout: openUp(lawn, grade, random) };
  },
};
