import { gameIds, type Destination, type Visit } from '@parlour/core';

/** The site's root: the page's own folder, less the game's. */
export function siteUrl(): string {
  const folder = location.pathname.replace(/(\/index\.html|\/)$/, '');
  const root = document.querySelector('base')
    ? document.baseURI
    : folder.replace(new RegExp(`/(${gameIds().join('|')})$`), '') + '/';
  return new URL(root, location.href).href;
}

const isOn = (flag: string | undefined): boolean =>
  flag !== undefined && !/^(0|false|no|off)$/i.test(flag);

/** What the address asks for. The flow checks every value. */
export function visitAtAddress(): Visit {
  const { seed, daily, lang, guest, ...options } = Object.fromEntries(
    new URLSearchParams(location.search),
  );
  const [folder] = location.pathname.slice(new URL(siteUrl()).pathname.length).split('/');
  const game = gameIds().find((id) => id === folder);
  let destination: Destination = { to: 'menu' };
  if (location.hash.length > 1) destination = { to: 'code', code: location.href };
  else if (game) {
    const date = daily === '' || daily === '1' ? 'today' : daily;
    destination = { to: 'game', game, options, seed, daily: date };
  }
  return { destination, lang, guest: isOn(guest) };
}
