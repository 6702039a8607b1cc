// Turns Next's export into the finished site.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

for (const file of readdirSync('out', { recursive: true }).filter((name) =>
  name.endsWith('index.html'),
)) {
  const base = `<base href="${file === 'index.html' ? './' : '../'}"/>`;
  const path = join('out', file);
  writeFileSync(path, readFileSync(path, 'utf8').replace('<head>', `<head>${base}`));
}
