import { msg, verbatim } from '../../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { spellsEntry } from '../../base/words/spelling.ts';
import type { DealRequest } from '../../engine/game.ts';
import type { Setting } from '../../engine/setting.ts';
import { deal } from './deal.ts';
import type { Setup, State } from './types.ts';

interface Task {
  readonly words: readonly { readonly word: string; readonly clue?: string }[];
  readonly canType: boolean;
}

const wordIn = (setup: Setup): string => (setup.mode === 'classic' ? setup.word : '');
const clueIn = (setup: Setup): string | undefined =>
  setup.mode === 'classic' ? setup.clue?.text : undefined;

/** `otter: It holds hands` is a word and its clue. */
async function typed(text: string, request: DealRequest): Promise<Setup | Refusal> {
  const [word = '', ...rest] = text.split(/[:：]/);
  const clue = rest.join(':').trim();
  const dealt = await deal({ ...request, options: { ...request.options, word, clue } });
  return isRefusal(dealt) ? dealt : dealt.setup;
}

export const setting: Setting<Setup, State, Task> = {
  seconds: 20,
  offers: 3,
  asTyped: (setup) => [wordIn(setup), clueIn(setup)].filter(Boolean).join(': '),
  suits: ({ mode, word }) => mode === 'classic' && word === undefined,

  task: ({ offers, canType }) => ({
    words: offers.map((setup) => ({
      word: wordIn(setup),
      clue: clueIn(setup),
    })),
    canType,
  }),

  ask: ({ words, canType }) => ({
    title: msg('night.hangman.title'),
    advice: msg('night.set.advice'),
    typing: msg(canType ? 'night.hangman.typing' : 'night.hangman.picking'),
    offers: words.map(({ word, clue }) => ({
      text: word,
      label: verbatim(word),
      detail: clue === undefined ? undefined : verbatim(clue),
    })),
  }),

  take(text, { offers, canType }, table) {
    const picked =
      offers.find((setup) => wordIn(setup) === text) ??
      offers.find((setup) =>
        spellsEntry(text.trim(), { word: wordIn(setup) }, setup.alphabet.lang),
      );
    return (
      picked ?? (canType ? typed(text, { ...table, seen: {} }) : refuse('night', 'not-offered'))
    );
  },
};
