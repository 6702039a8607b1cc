import { queue } from '../../../base/signal.ts';
import type { Controller } from '../../../shell/controller.ts';
import type { Session } from '../../../shell/session.ts';
import { courierOf } from '../courier.ts';

/** A page that shows what the device knows at once, and then whatever the server adds. */
export async function following(
  session: Session,
  make: () => Promise<Controller>,
): Promise<Controller> {
  const courier = courierOf(session);
  await courier.gather(session.player);
  // Lines that have been printed cannot change.
  if (!session.can.draw) await courier.visit();
  let shown = await make();
  return {
    draw: () => shown.draw(),
    watch() {
      const inOrder = queue();
      const { player } = session;
      let isShown = true;
      async function update(): Promise<void> {
        const next = await make();
        const isNew = JSON.stringify(next.draw()) !== JSON.stringify(shown.draw());
        if (!isShown || !isNew || session.player !== player) return;
        shown = next;
        session.redraw();
      }
      const leave = courier.subscribe(() => void inOrder(update));
      if (session.can.draw) void courier.visit();
      return () => {
        isShown = false;
        leave();
      };
    },
  };
}
