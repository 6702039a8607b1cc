import { addDays } from '../../../base/date.ts';
import { msg, type Message } from '../../../base/message.ts';
import { loadGame } from '../../../engine/catalogue.ts';
import { action, back, link, page } from '../../../shell/controller.ts';
import type { Controller, Outcome } from '../../../shell/controller.ts';
import { nextGame } from '../../../shell/play/preferences.ts';
import { play, playNew } from '../../../shell/play/start-game.ts';
import type { Session } from '../../../shell/session.ts';
import { loadRecord } from '../../../storage/records.ts';
import { unfinishedGames } from '../../../storage/summaries.ts';
import { meadowOf, visitorsBy, type MeadowBlock, type Visitor } from '../path/meadow.ts';
import type { Setup } from '../types.ts';
import { ownPath } from './own-path.ts';

/** Takes up a game that was left today. Otherwise the next one is dealt, with that one's tries counted. */
async function playOn(session: Session, lang: string): Promise<Outcome> {
  const { player } = session;
  for (const { id, game, day } of await unfinishedGames(player)) {
    const isToday = game === 'spell' && day === session.today();
    const begun = isToday ? await loadRecord(player, 'unfinished', id) : undefined;
    if (!begun?.record.options.path || begun.record.origin.kind !== 'own') continue;
    if ((begun.record.setup as Setup).lang.split('-')[0] === lang) return play(session, begun);
  }
  const game = await loadGame('spell');
  const next = nextGame(session, game);
  return playNew(session, game, { ...next, options: { ...next.options, path: true } });
}

/** Only ever good news: nothing wilts, and no day is counted as missed. */
function newsOf({ plants }: MeadowBlock, newcomer?: Visitor): Message[] {
  const flowers = plants.filter(({ stage }) => stage === 'flower').length;
  if (plants.length === 0) return [msg('path.empty')];
  return [
    flowers > 0 ? msg('path.flowers', { flowers }) : msg('path.growing'),
    ...(newcomer ? [msg('path.visitor', { visitor: newcomer })] : []),
  ];
}

export async function meadowPage(session: Session): Promise<Controller> {
  const { lang, memories } = await ownPath(session);
  const meadow = meadowOf(memories, lang, session.today());
  const before = visitorsBy(memories, addDays(session.today(), -1));
  const newcomer = meadow.visitors.slice(before.length).at(-1);
  return page({
    id: 'meadow',
    followsStore: true,
    game: 'spell',
    title: msg('places.path'),
    blocks: [meadow, ...newsOf(meadow, newcomer).map((text) => ({ kind: 'text', text }) as const)],
    choices: [
      action('play', () => playOn(session, lang), { icon: '🐝', role: 'primary' }),
      link('album', { icon: '⭐' }),
      link('grown-up', { label: msg('path.grown-up'), icon: '📋', role: 'minor' }),
      back(),
    ],
  });
}
