// The ways of saying who you are, which the welcome and “Who is playing?” share.
import { msg } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import type { Player } from '../../storage/player.ts';
import { action, back, page } from '../controller.ts';
import type { Action, Controller, Handler, Outcome } from '../controller.ts';
import { reopen } from '../navigation.ts';
import type { Choice } from '../choice.ts';
import type { Session } from '../session.ts';
import { readName } from './name-and-age.ts';
import { nameOf, playerNamed } from './window-player.ts';

/** What comes next, for somebody who has played on this device and for somebody who has not. */
export interface Answered {
  readonly known: Handler<[player: Player]>;
  readonly newcomer: Handler<[name: string]>;
}

export const playerAction = (
  player: Player,
  run: Handler<[player: Player]>,
  more?: Partial<Choice>,
): Action => ({
  id: `player:${player.id}`,
  kind: 'player',
  label: nameOf(player),
  isAnswer: true,
  run: () => run(player),
  ...more,
});

function askForAnother(session: Session, name: string, then: Answered): Controller {
  return page({
    id: 'another-name',
    title: msg('who.another.title', { name }),
    field: { kind: 'text', label: msg('who.another.field') },
    choices: [back(reopen)],
    answer: (typed) => takeName(session, typed, then),
  });
}

/** Two children may share a name, so one that the device knows is asked about. */
export async function takeName(session: Session, typed: string, then: Answered): Promise<Outcome> {
  const given = readName(typed);
  if (isRefusal(given)) return given;
  const known = given ? await playerNamed(session, given) : undefined;
  if (!known) return then.newcomer(given);
  const { name } = known.profile();
  return page({
    id: 'same-name',
    title: msg('who.same.title', { name }),
    isQuestion: true,
    // A hasty Enter meets the answer that takes nothing from anybody.
    choices: [
      action('someone-else', () => askForAnother(session, name, then), {
        label: msg('who.someone-else', { name }),
        icon: '🐣',
      }),
      action('thats-me', () => then.known(known), { label: msg('who.thats-me'), icon: '👋' }),
      back(reopen),
    ],
  });
}
