import type { Flow, Screen, Visit } from '@parlour/core';
import { siteUrl, visitAtAddress } from './address.ts';

const isMenu = (screen: Screen): boolean => screen.kind === 'page' && screen.id === 'menu';

/**
 * Whether a reload needs nothing more than the game's plain address, which continues a saved game.
 * Until then the address that the visitor came by is left alone: a guest has no saved game, and a
 * pupil's place in a list is found through the class's link.
 */
function isSettled(screen: Screen, { guest }: Visit): boolean {
  if (screen.kind !== 'play') return isMenu(screen);
  return !guest && screen.subtitle?.id !== 'lesson.progress';
}

/**
 * Keeps the address and the Back button in step with the flow. The history has two levels, the
 * menu and whatever was opened from it, so Back leads to the menu and then out of the site.
 */
export function followFlow(flow: Flow, visit: Visit): void {
  let wasAtMenu = false;
  let arriving = true;
  let menuIsBehind = false;
  let steppingBack = false;

  function address(): string {
    const { screen, lang } = flow.getSnapshot();
    const game = screen.kind === 'closed' ? undefined : screen.game;
    const url = new URL(game ? `${game}/` : '', siteUrl());
    if (visit.guest) url.searchParams.set('guest', '1');
    if (visit.lang === lang) url.searchParams.set('lang', lang);
    return url.href;
  }

  function follow(): void {
    const { screen } = flow.getSnapshot();
    arriving &&= !isSettled(screen, visit);
    if (arriving || steppingBack) return;
    const atMenu = isMenu(screen);
    if (atMenu && menuIsBehind) {
      steppingBack = true;
      history.back();
    } else if (wasAtMenu && !atMenu) {
      menuIsBehind = true;
      history.pushState(null, '', address());
    } else if (address() !== location.href) history.replaceState(null, '', address());
    wasAtMenu = atMenu;
  }

  // A new fragment fires this too, so a link pasted into the address bar opens.
  addEventListener('popstate', () => {
    menuIsBehind = false;
    if (steppingBack) {
      steppingBack = false;
      follow();
    } else {
      arriving = true;
      wasAtMenu = false;
      void flow.go(visitAtAddress().destination);
    }
  });
  flow.subscribe(follow);
  follow();
}
