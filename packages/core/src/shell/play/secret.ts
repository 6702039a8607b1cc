// One player sets a game for another. What they type goes straight into the deal, never into an address.
import { msg } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import { gameCode, withLink } from '../../engine/share.ts';
import { secretOf } from '../actions.ts';
import type { At } from '../address.ts';
import { action, back, page, type Outcome } from '../controller.ts';
import { goBack, reopen, replaceWith } from '../navigation.ts';
import type { Session } from '../session.ts';
import { nextGame, overridesAt } from './preferences.ts';
import { dealGame, playNew } from './start-game.ts';

const WAYS = [
  ['here', '🤫'],
  ['clue', '💡'],
  ['send', '💌'],
] as const;

export function secret(session: Session, game: Game, address: At<'secret'>): Outcome {
  const { options, revision } = nextGame(session, game, overridesAt(game, address));
  const spec = secretOf(session, game, { options, revision });
  if (!spec) return goBack;
  session.need('friend');
  const way = WAYS.find(([name]) => name === address.way)?.[0] ?? 'here';
  const clue = game.options.find((other) => other.kind === 'secret' && other !== spec);
  const common = { game: game.id, title: msg(`${game.id}.option.${spec.name}`) };
  const playHere = (all: Options) => playNew(session, game, { options: all, revision });

  /** The game is not kept here, or Continue would offer it to whoever set it. */
  async function send(all: Options): Promise<Outcome> {
    const dealt = await dealGame(session, { game, options: all }, {});
    const code = isRefusal(dealt) ? dealt : gameCode('challenge', dealt);
    if (isRefusal(code)) return code;
    return page({
      ...common,
      id: 'share',
      blocks: [
        { kind: 'text', text: msg('friend.send') },
        { kind: 'code', ...withLink(code, session.host.siteUrl) },
      ],
      choices: [action('secret-again', reopen, { icon: '🤫', role: 'minor' }), back()],
    });
  }

  async function take(typed: string): Promise<Outcome> {
    const all = { ...options, [spec?.name ?? '']: typed };
    const finish = way === 'send' ? send : playHere;
    if (way === 'here' || !clue) return finish(all);
    // A word that will not do is refused where it was typed.
    const trial = await dealGame(session, { game, options: all }, {});
    if (isRefusal(trial)) return trial;
    const label = msg(`${game.id}.option.${clue.name}.ask`);
    return page({
      id: 'secret-clue',
      ...common,
      field: { kind: 'text', label },
      choices: [back(reopen)],
      answer: (text) => finish({ ...all, [clue.name]: text }),
    });
  }

  return page({
    id: 'secret',
    ...common,
    // From afar nobody can peek, and a slip of the finger would go unseen.
    field:
      way === 'send'
        ? { kind: 'text', label: msg('friend.word') }
        : { kind: 'secret', label: msg(`${game.id}.option.${spec.name}.ask`) },
    choices: [
      ...WAYS.filter(([name]) => name !== way && (clue ?? name !== 'clue')).map(([name, icon]) =>
        action(`secret-${name}`, replaceWith({ ...address, way: name }), { icon }),
      ),
      back(),
    ],
    answer: take,
  });
}
