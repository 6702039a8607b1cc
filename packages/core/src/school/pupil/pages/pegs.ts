// Changing pupil on a shared device.
import { msg } from '../../../base/message.ts';
import { action, page, type Action, type Outcome } from '../../../shell/controller.ts';
import { open, toMenu } from '../../../shell/navigation.ts';
import { everyone, nameOf, switchTo } from '../../../shell/players/window-player.ts';
import type { Session } from '../../../shell/session.ts';
import type { Player } from '../../../storage/player.ts';
import { pictureOf } from '../counts.ts';

export async function pegOf(session: Session, player: Player): Promise<Action> {
  return {
    id: `player:${player.id}`,
    label: nameOf(player),
    icon: (await pictureOf(player)) ?? '🙂',
    ...(session.can.present && { isInBlock: true }),
    run: () => switchTo(session, player).then(() => toMenu),
  };
}

export async function pegsPage(session: Session): Promise<Outcome> {
  const pegs = await Promise.all((await everyone(session)).map((one) => pegOf(session, one)));
  if (pegs.length === 0) return toMenu;
  return page({
    id: 'pupils',
    title: msg('players.title'),
    isQuestion: true,
    blocks: session.can.present ? [{ kind: 'pegs', pegs }] : [],
    choices: [
      ...pegs,
      action('open-code', open({ page: 'open-code' }), { label: msg('pegs.card'), icon: '🎫' }),
      action('add-player', open({ page: 'add-player' }), { icon: '🐣', role: 'minor' }),
    ],
  });
}
