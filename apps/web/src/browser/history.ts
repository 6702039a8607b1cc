import type { Flow, Screen, Visit } from '@parlour/core';
import { siteUrl, visitAtAddress } from './address.ts';

const isMenu = (screen: Screen): boolean => screen.kind === 'page' && screen.id === 'menu';

/**
 * Keeps the address and the Back button in step with the flow. The history has two levels, the
 * menu and whatever was opened from it, so Back leads to the menu and then out of the site.
 */
export function followFlow(flow: Flow, arrival: Visit): void {
  let last = flow.getSnapshot();
  /** Whether the address still holds what the visitor asked for, and they are on their way there. */
  let arriving = true;
  let menuIsBehind = false;
  let popping: 'by us' | 'by the visitor' | undefined;
  /** Set when the game's address must outlive the deal, since nothing is saved to come back to. */
  const unsaved = arrival.guest === true;

  function addressOf(screen: Screen): string {
    const game = screen.kind === 'closed' ? undefined : screen.game;
    const url = new URL(game ? `${game}/` : '', siteUrl());
    if (arrival.guest) url.searchParams.set('guest', '1');
    if (arrival.lang === last.lang) url.searchParams.set('lang', last.lang);
    return url.href;
  }

  function follow(): void {
    const before = last.screen;
    last = flow.getSnapshot();
    const { screen } = last;
    if (isMenu(screen) || (screen.kind === 'play' && !unsaved)) arriving = false;
    if (arriving || popping === 'by us') return;
    const address = addressOf(screen);
    if (isMenu(screen) && menuIsBehind) {
      menuIsBehind = false;
      popping = 'by us';
      history.back();
    } else if (isMenu(before) && !isMenu(screen) && !popping) {
      menuIsBehind = true;
      history.pushState(null, '', address);
    } else if (address !== location.href) history.replaceState(null, '', address);
  }

  // A new fragment fires this too, so a link pasted into the address bar opens.
  addEventListener('popstate', () => {
    if (popping === 'by us') {
      popping = undefined;
      if (isMenu(flow.getSnapshot().screen)) return follow();
      menuIsBehind = true;
      return history.pushState(null, '', addressOf(flow.getSnapshot().screen));
    }
    popping = 'by the visitor';
    menuIsBehind = false;
    void flow.go(visitAtAddress().destination).finally(() => (popping = undefined));
  });
  flow.subscribe(follow);
  follow();
}
