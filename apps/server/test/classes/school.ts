// Teachers' and pupils' devices that reach real servers over HTTP.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { keysOfCard, keysOfClass } from '../../../../packages/core/src/school/postbox/codes.ts';
import { testHost } from '../../../../packages/core/test/host.ts';
import { pupilOn, teacherOn } from '../../../../packages/core/test/postbox/devices.ts';
import { databaseOf, startServer } from '../server.ts';

export { keysOfCard, keysOfClass, pupilOn, teacherOn };

export const TABLES = ['classes', 'class_log', 'class_desks', 'class_parcels'];

export async function post(url: string, body: string, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body,
  });
  return { status: response.status, text: await response.text() };
}

/** A place is a server on some database, with ways to look into that and to lose it. */
export async function onSqlite(env = {}) {
  const server = await startServer(env);
  return {
    server,
    url: server.url,
    async sql(text: string) {
      const statement = databaseOf(server).prepare(text);
      return statement.reader ? statement.all() : statement.run();
    },
    files: async () =>
      readdirSync(server.home)
        .map((file) => readFileSync(join(server.home, file), 'latin1'))
        .join(),
    async lose() {
      await server.stop();
      for (const file of readdirSync(server.home)) rmSync(join(server.home, file));
      await server.start();
    },
  };
}

/** A class whose pupils have opened their cards, with a week's work. */
export async function classAt({ url }, names = ['ana', 'ben']) {
  const traffic: string[] = [];
  function device() {
    async function send(to, body) {
      if (host.isOffline) throw new Error('Offline.');
      const answer = await post(to, body);
      traffic.push(to, body, answer.text);
      return answer;
    }
    const host = testHost({ siteUrl: url, post: send });
    return host;
  }
  const teacher = teacherOn(device());
  await teacher.change(...names.map((card) => ({ card })), { set: 'week 1' });
  const pupils = await Promise.all(names.map((name) => pupilOn(device(), teacher.key, name)));
  await Promise.all(pupils.map((pupil) => pupil.sync()));

  async function newLaptop() {
    const laptop = teacherOn(device(), teacher.key);
    await laptop.sync({ isRecovery: true });
    return laptop;
  }
  /** A request that no Parlour would send. */
  async function ask(name: string, token: string, request = {}) {
    const body = { protocol: 1, class: pupils[0].card.classId, token, ...request };
    const { status, text } = await post(`${url}api/classes/${name}`, JSON.stringify(body));
    return { status, ...JSON.parse(text) };
  }
  return { teacher, pupils, traffic, device, newLaptop, ask };
}
