import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { classRoutes } from './classes/routes.ts';
import { startClasses } from './classes/start.ts';
import { connectTo } from './db/connection.ts';
import { whyNoDatabase } from './db/database.ts';
import { addressesOf, type Address } from './http/addresses.ts';
import { api } from './http/api.ts';
import { createApp } from './http/app.ts';
import { checkHosts } from './http/host-key.ts';
import { setLimits } from './http/limits.ts';
import { readSettings } from './http/settings.ts';
import { site } from './http/site.ts';
import { startRooms } from './start-rooms.ts';

interface Options {
  readonly port: number;
  readonly host: string;
  /** The folder of the built site. Without it, only rooms and classes are served. */
  readonly site?: string;
}

interface Server {
  readonly listening: AddressInfo;
  /** Where other devices can reach it now, the likeliest first. */
  addresses(): Address[];
  close(): Promise<void>;
}

/**
 * Serves rooms, classes and the site, and resolves once it is listening. It rejects with a `SettingError` for
 * a wrong environment variable, or with Node's own error if it cannot listen.
 */
export async function serve({ port, host, site: folder }: Options): Promise<Server> {
  const { place, trust, url, hostKey } = readSettings(process.env);
  const app = createApp();
  const limits = setLimits(trust);
  const noDatabase = await whyNoDatabase(place);
  if (noDatabase) console.error(noDatabase);
  const connection = noDatabase ? undefined : connectTo(place);
  const rooms = connection && startRooms(app.server, connection, place, limits);
  const classes = connection && startClasses(connection, place);
  const checkHost = checkHosts(hostKey);

  async function close(): Promise<void> {
    rooms?.close();
    classes?.close();
    await Promise.all([connection?.close(), app.close()]);
  }

  try {
    await app.register(api, { rooms, limits, url, checkHost });
    await app.register(classRoutes, { postbox: classes?.postbox, limits, checkHost });
    if (folder) await app.register(site, { folder: resolve(folder) });
    await app.listen({ port, host });
  } catch (error) {
    await close();
    throw error;
  }
  await Promise.all([rooms?.ready, classes?.ready]);
  const listening = app.server.address() as AddressInfo;
  return { listening, addresses: () => addressesOf(listening, url), close };
}
