// A server may have a passphrase for hosting. It is asked for when the server wants it, and then kept.
import type { HostPass } from '../../base/host-pass.ts';
import { msg } from '../../base/message.ts';
import { refuse, type Refusal } from '../../base/refusal.ts';
import { back, page, type Outcome } from '../../shell/controller.ts';
import { reopen } from '../../shell/navigation.ts';
import type { Block } from '../../shell/blocks.ts';
import type { Session } from '../../shell/session.ts';
import { isAboutKey, withHostKey } from '../../storage/host-keys.ts';
import type { Transport } from '../client/connection.ts';

export function withPass<T>(
  { host, player }: Session,
  { transport, site, typed }: { transport: Transport; site: string; typed?: string },
  ask: (pass?: HostPass) => Promise<T | Refusal>,
): Promise<T | Refusal> {
  const asking = { site, typed, given: host.hostKey, newSecret: () => transport.token() };
  return withHostKey(player.journal, asking, ask);
}

/** Does what only hosts may, by way of a page that asks for the passphrase if the server refuses. */
export async function asHost(
  session: Session,
  attempt: (typed?: string) => Promise<Outcome>,
): Promise<Outcome> {
  const outcome = await attempt();
  if (!isAboutKey(outcome)) return outcome;
  const isWrong = outcome.refused === 'wrong-key';
  if (session.visit.unattended) return isWrong ? outcome : refuse('hosting', 'key-variable');
  const why: Block = isWrong
    ? { kind: 'text', text: msg('hosting.changed'), style: 'warning' }
    : { kind: 'text', text: msg('hosting.why') };
  const kept: Block = { kind: 'text', text: msg('hosting.kept'), style: 'note' };
  return page({
    id: 'host-key',
    title: msg('hosting.title'),
    isQuestion: true,
    blocks: session.visit.guest ? [why] : [why, kept],
    field: { kind: 'secret', label: msg('hosting.key') },
    choices: [back(reopen)],
    answer: (typed) => (typed.trim() ? attempt(typed) : refuse('hosting', 'key-needed')),
  });
}
