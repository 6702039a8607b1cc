// The pages at the end of a lesson, where that lesson is a class's work and so goes by itself.
import { msg } from '../../../base/message.ts';
import { action, page, type Action, type Controller } from '../../../shell/controller.ts';
import { toMenu } from '../../../shell/navigation.ts';
import type { Block } from '../../../shell/blocks.ts';
import type { Session } from '../../../shell/session.ts';
import { isShared, workOfLesson, type Found } from '../membership.ts';
import { following } from './following.ts';
import { newsOf } from './work.ts';

const JOINED: Block = { kind: 'text', text: msg('delivery.joined'), style: 'note' };

function deliveryOf({ membership, set }: Found): Block[] {
  if (set.stage === 'handed-in') {
    return [{ kind: 'text', text: msg('delivery.done'), style: 'success' }];
  }
  const news = newsOf(membership);
  const isOnItsWay = (membership.status ?? 'ok') === 'ok';
  const text = msg(isOnItsWay ? 'delivery.going' : 'delivery.waiting');
  return news.length > 0 ? news : [{ kind: 'text', text, style: 'note' }];
}

/** Says whether the teacher has the work. Handing in by a code is left for when the server is away. */
export async function withDelivery(
  session: Session,
  lesson: string,
  first: Controller,
  afresh: () => Promise<Controller | undefined>,
): Promise<Controller> {
  const find = (): Promise<Found | undefined> => workOfLesson(session.host, session.player, lesson);
  if (!(await find())) return first;
  session.need('pupil');
  return following(session, async () => {
    // Another device's answers may turn out to have been the first.
    const [found, usual = first] = [await find(), await afresh()];
    const screen = usual.draw();
    if (!found || screen.kind !== 'page') return usual;
    const isStuck = found.set.stage === 'waiting' && found.membership.status !== 'ok';
    const choices = (screen.choices as readonly Action[]).flatMap((choice): Action[] => {
      if (choice.id !== 'hand-in') return [choice];
      const finish = action('finish', toMenu, { label: msg('delivery.finish'), icon: '🏠' });
      return [
        ...(choice.role === 'primary' ? [{ ...finish, role: choice.role }] : []),
        // Lines are printed once, and `/handin` has to answer.
        ...(isStuck || !session.can.draw
          ? [{ ...choice, label: msg('delivery.by-code'), role: 'minor' } as const]
          : []),
      ];
    });
    const blocks = [...deliveryOf(found), ...screen.blocks, ...(isShared(found) ? [JOINED] : [])];
    return page({ ...screen, blocks, choices });
  });
}
