import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { ensureWebKit } from '../../../../scripts/browser.js';
import type { Driver } from './driver.ts';

const ENTER = '\uE007';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Sends WebDriver commands to one address. The usual clients need Node 22. */
const commandsTo = (address: string) => async (path: string, body?: object, method?: string) => {
  const response = await fetch(address + path, {
    method: method ?? (body ? 'POST' : 'GET'),
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
};

/** WebKitGTK, which has Safari's engine. It has no headless mode, so it gets a virtual display. */
export async function startWebKit(): Promise<Driver> {
  const programs = ensureWebKit();
  const xvfb = spawn(programs.xvfb, ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const display = parseInt(await once(xvfb.stdout, 'data'));
  const port = await freePort();
  const server = spawn(programs.driver, [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: 'x11', LC_ALL: 'C.UTF-8' },
    stdio: 'ignore',
  });
  const stop = (): void => [server, xvfb].forEach((program) => program.kill());

  const root = commandsTo(`http://127.0.0.1:${port}`);
  async function startSession() {
    await expect(() => root('/status')).toPass({ timeout: 60_000 });
    return root('/session', { capabilities: {} });
  }
  const { sessionId } = await startSession().catch((error) => {
    stop();
    throw error;
  });
  const send = commandsTo(`http://127.0.0.1:${port}/session/${sessionId}`);

  return {
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    resize: (width, height) => send('/window/rect', { width, height }),
    run: (script, argument) =>
      send('/execute/sync', { script: `return (${script})(...arguments)`, args: [argument] }),
    async click(selector) {
      const element = await send('/element', { using: 'css selector', value: selector });
      await send(`/element/${Object.values(element)[0]}/click`, {});
    },
    press(key) {
      const value = key === '\n' ? ENTER : key;
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
      return send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    close: () => send('', undefined, 'DELETE').finally(stop),
  };
}
