import type { Flow } from '@parlour/core';

/** A tab that is switched to is shown, and a window beside another only gets the focus. */
export function catchUpOnReturn(flow: Flow): void {
  // Nobody asked for this, so if it fails, as it may offline, the page just stays as it is.
  const catchUp = (): void => void (document.hidden || flow.catchUp().catch(() => undefined));
  document.addEventListener('visibilitychange', catchUp);
  addEventListener('focus', catchUp);
}
