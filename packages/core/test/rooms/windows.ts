// The real flow and the real client, on the server in this process.
import { expect, onTestFinished } from 'vitest';
import { roomPages } from '../../src/rooms/index.ts';
import { openFlow } from '../../src/shell/flow.ts';
import { content, pageOf, screenOf, testHost } from '../host.ts';

/** A name is shown as it would be, and any other message by its id and values. */
export function t(message): string {
  if (Array.isArray(message)) return message.map(t).join(' ');
  if (typeof message !== 'object') return String(message);
  const { id, values = {} } = message;
  if (id === 'verbatim') return values.text;
  if (id === 'room.named') return `${t(values.name)} (${t(values.alias)})`;
  return t([id, ...Object.values(values)]);
}

/** A browser with a store of its own. Gives a function that opens a window on it. */
export function device({ clock, transport }, medium = 'web', more = {}) {
  const host = testHost({
    ...{ medium, clock, siteUrl: 'https://school.test/' },
    content: { ...content, translator: async () => t },
    ...more,
  });
  async function open(destination, more = {}) {
    const loadRooms = async (session) => roomPages(session, transport);
    const flow = await openFlow(host, { destination, ...more }, loadRooms);
    onTestFinished(() => flow.close());
    return flow;
  }
  return Object.assign(open, { host });
}

/** A window that is waiting for the server opens or closes only as time goes by. */
export const meanwhile = async (server, task) => server.wait(3000).then(() => task);

export const toRoom = (invitation: string) => ({ to: 'room', invitation });

export const toPage = (page: string) => ({ to: 'trail', trail: [{ page: 'menu' }, { page }] });

export async function reaches(server, flow, page: string) {
  await server.settle();
  expect(pageOf(flow)).toBe(page);
}

/** The screen's title and blocks. */
export function textOf(flow): string {
  const { title, blocks } = screenOf(flow);
  const isMessage = (value) => typeof value?.id === 'string' && /\.|^verbatim$/.test(value.id);
  return JSON.stringify([title, blocks], (_, value) => (isMessage(value) ? t(value) : value));
}

/** The room's players as the screen names and describes them. */
export function rowsOf(flow): string[] {
  const { players } = screenOf(flow).room.getSnapshot();
  return players.map(({ name, state }) => `${t(name)}: ${t(state).replace('room.state.', '')}`);
}
