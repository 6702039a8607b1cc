import { msg } from '../../../base/message.ts';
import type { Game } from '../../../engine/game.ts';
import type { Action } from '../../../shell/controller.ts';
import type { Overrides } from '../../../shell/play/preferences.ts';
import { playNew } from '../../../shell/play/start-game.ts';
import { pastOf } from '../../../shell/progress/first-tries.ts';
import { trickyWords } from '../../../shell/progress/tricky-words.ts';
import type { Session } from '../../../shell/session.ts';

/** Enough for one sitting. The rest stay due. */
const MAX_WORDS = 12;

/** Offers a game of nothing but the missed words that are due, one language at a time. */
export async function trickyWordsActions(
  session: Session,
  game: Game,
  next: Overrides,
): Promise<Action[]> {
  const due = trickyWords(await pastOf(session, game.id));
  const lang = due[0]?.lang;
  if (lang === undefined) return [];
  const words = due
    .filter((entry) => entry.lang === lang)
    .slice(0, MAX_WORDS)
    .map(({ word, also, hint }) => ({ word, also, hint }));
  const label = msg(`${game.id}.tricky`);
  return [
    {
      id: 'tricky',
      icon: '🍯',
      label,
      detail: msg(`${game.id}.tricky.detail`, { count: words.length }),
      async run() {
        const { content } = session.host;
        const t = await content.translator(session.lang(), [game.id]);
        const spellings = words.flatMap(({ word, also = [] }) => [word, ...also]);
        const alphabet = await content.alphabetFor(spellings, lang);
        return playNew(session, game, next, { name: t(label), words, alphabet, lang });
      },
    },
  ];
}
