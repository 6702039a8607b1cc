// Finds the browsers and other programs that the tests need, or fetches them.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

/** The headless shell comes first, since it runs the tests in four fifths of the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** Where the installers for macOS and Windows put Chrome, which is not on PATH. */
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const fromWeb = createRequire(new URL('../apps/web/package.json', import.meta.url));

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Debian keeps its servers off an ordinary user's PATH. */
function serverFolders() {
  const postgres = '/usr/lib/postgresql';
  const versions = existsSync(postgres) ? readdirSync(postgres) : [];
  return ['/usr/sbin', ...versions.map((version) => join(postgres, version, 'bin'))];
}

function onPath(names) {
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter).filter(Boolean),
    ...serverFolders(),
  ];
  const ending = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + ending)))
    .find(isProgram);
}

const playwrightsOwn = () =>
  [fromWeb('@playwright/test').chromium.executablePath()].find(isProgram);

function run(command, args, env) {
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, ...env }, timeout: 600_000 };
  return spawnSync(command, args, options).status === 0;
}

function download() {
  console.error('No Chrome or Chromium was found. Downloading Playwright’s Chromium…');
  const cli = fromWeb.resolve('@playwright/test/cli');
  run(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
  // A bare system has the download but not the libraries that it needs.
  const path = playwrightsOwn();
  return path && (process.platform !== 'linux' || run(path, ['--version'])) ? path : undefined;
}

/** Does nothing unless this is root on Debian or its kin. */
function installPackage(name) {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return;
  console.error(`Installing Debian’s ${name} package…`);
  const quietly = { DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], quietly);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], quietly);
}

function installChromium() {
  installPackage('chromium-headless-shell');
  return onPath(NAMES);
}

/** The path of the first of these programs, or else an error with the one command to run. */
export function ensureProgram(names, debianPackage) {
  if (!onPath(names)) installPackage(debianPackage);
  const path = onPath(names);
  if (path) return path;
  throw new Error(
    `The release tests need ${names[0]} on PATH. On Debian, run this, then try again:\n\n  sudo apt-get install ${debianPackage}\n`,
  );
}

export const ensureFirefox = () => ensureProgram(['firefox-esr', 'firefox'], 'firefox-esr');

export const ensureWebKit = () => ({
  driver: ensureProgram(['WebKitWebDriver'], 'webkit2gtk-driver'),
  xvfb: ensureProgram(['Xvfb'], 'xvfb'),
});

/** Resolves to the browser's path, or rejects with the one command to run. */
export async function ensureBrowser() {
  const given = process.env.CHROME_PATH;
  if (given) {
    const path = isProgram(given) ? given : onPath([given]);
    if (path) return path;
    throw new Error(`CHROME_PATH is set to ${given}, which is not a program. Correct or unset it.`);
  }
  const found = onPath(NAMES) ?? INSTALLED.find(isProgram) ?? playwrightsOwn();
  const path = found ?? download() ?? installChromium();
  if (path) return path;
  const command = onPath(['apt-get'])
    ? 'sudo apt-get install chromium'
    : 'npx playwright@1.66 install --with-deps chromium';
  throw new Error(
    `The browser tests need Chrome or Chromium. Run this, then try again:\n\n  ${command}\n`,
  );
}

const UNWANTED_FEATURES = [
  // Each new window would start a whole process for its address bar, which doubles a test's cost.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI',
  // The flag replaces Playwright's own, so what that turns off for steady tests is repeated here.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding',
  'LensOverlay,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,Translate',
];

/** Without a graphics card the browser would emulate one, which is slower than drawing without. */
export const BROWSER_ARGS = ['--disable-gpu', `--disable-features=${UNWANTED_FEATURES.join()}`];
