import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';

const script = (name: string) => new URL(`../../../scripts/${name}`, import.meta.url);
const SERVE = [fileURLToPath(script('web.js')), '--serve-only'];

const node = (args: string[], env: Record<string, string>) =>
  spawnSync(process.execPath, args, { env, encoding: 'utf8' });

/** Unlike `fetch`, this sends the path just as it is written. */
async function ask(port: string, path: string) {
  const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
  response.resume();
  return [response.statusCode, response.headers.location].filter(Boolean).join(' ');
}

test('npm run web serves the site on loopback, and nothing outside it', async ({
  browserName: _,
}, info) => {
  const env = { PORT: '0', PARLOUR_HOME: info.outputPath('home') };
  const server = spawn(process.execPath, SERVE, { env });
  try {
    const [, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'))!;
    for (const path of [
      '/../package.json',
      '/%2e%2e/package.json',
      '/%E0%A4%A',
      '/%00',
      '/nowhere',
    ]) {
      expect(await ask(port, path), path).toBe('404');
    }
    expect(await ask(port, '/garden?seed=7')).toBe('308 /garden/?seed=7');
    expect(await ask(port, '/garden/?seed=7')).toBe('200');
    expect(node(SERVE, { PORT: port })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is in use'),
    });
  } finally {
    server.kill();
  }
});

test('a PORT that is no port is wrong usage', () => {
  expect(node(SERVE, { PORT: 'eighty' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('PORT must be a number'),
  });
});

test('the browser is the one in CHROME_PATH, or else the one on PATH', ({
  browserName: _,
}, info) => {
  const folder = info.outputPath('bin');
  mkdirSync(folder);
  for (const name of ['chromium', 'mine']) writeFileSync(`${folder}/${name}`, '', { mode: 0o755 });
  const program = `import('${script('browser.js')}').then((it) => it.ensureBrowser()).then(console.log)`;
  const find = (env = {}) => node(['-e', program], { PATH: folder, ...env });
  expect(find().stdout.trim()).toBe(`${folder}/chromium`);
  expect(find({ CHROME_PATH: `${folder}/mine` }).stdout.trim()).toBe(`${folder}/mine`);
  expect(find({ CHROME_PATH: folder }).stderr).toContain('which is not a program');
});
