import * as v from 'valibot';
import { FORMAT } from '../../engine/record.ts';
import type { Journal } from '../../storage/journal.ts';
import type { Player } from '../../storage/player.ts';
import { allPlayers } from '../../storage/players.ts';

const MOST_TICKETS = 20;

const ticketSchema = v.object({
  code: v.string(),
  site: v.string(),
  /** The site as other devices know it. */
  publicSite: v.string(),
  token: v.string(),
  /** When the seat was last sat in, in milliseconds since 1970. Missing until then, and after leaving. */
  used: v.optional(v.number()),
  /** How many of the room's rounds have been looked for, to be kept among the player's games. */
  kept: v.number(),
  /** Who the player is there, so that a shared device can say whose seat it holds. */
  alias: v.optional(v.number()),
  name: v.optional(v.string()),
  isHost: v.optional(v.boolean()),
  /** The player chose to keep their made-up name. */
  isNameless: v.optional(v.boolean()),
  /** The host last saw a list being played, so the room may have answers that the device has not. */
  awaitsHandIns: v.optional(v.boolean()),
  /** The moves on a setter's board, which the server has only once it is finished. */
  draft: v.optional(v.object({ turn: v.string(), lines: v.array(v.string()) })),
});
/** What brings a player back to their seat in a room. It is never exported, as it holds a secret. */
export type KeptTicket = v.InferOutput<typeof ticketSchema>;

const ticketsSchema = v.object({ format: v.literal(FORMAT), tickets: v.array(ticketSchema) });

/** The latest first. */
export const keptTickets = async (player: Player): Promise<KeptTicket[]> =>
  (await player.read('tickets', ticketsSchema))?.tickets ?? [];

/** Replaces the ticket for a room or, without one, forgets it. */
export function keepTicket(player: Player, code: string, ticket?: KeptTicket): Promise<void> {
  return player.amend('tickets', ticketsSchema, (kept) => {
    const others = kept?.tickets.filter((other) => other.code !== code) ?? [];
    return {
      format: FORMAT,
      tickets: [...(ticket ? [ticket] : []), ...others].slice(0, MOST_TICKETS),
    } as const;
  });
}

/** The rooms where a list was still being played when their host, on this device, last looked. */
export async function hostedLists(
  journal: Journal,
  entropy: () => string,
): Promise<{ player: Player; ticket: KeptTicket }[]> {
  const hosted = [];
  for (const player of await allPlayers(journal, entropy)) {
    const tickets = (await keptTickets(player)).filter(({ awaitsHandIns }) => awaitsHandIns);
    hosted.push(...tickets.map((ticket) => ({ player, ticket })));
  }
  return hosted;
}
