import { useEffect, type RefObject } from 'react';

/** Gives the focus to `home` whenever the control that had it is removed, disabled or hidden. */
export function useKeptFocus(home: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function rescue(): void {
      const focused = document.activeElement;
      const lost =
        focused === document.body || focused?.matches(':disabled, details:not([open]) button');
      if (lost) home.current?.focus({ preventScroll: true });
    }
    const observer = new MutationObserver(rescue);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['disabled', 'open'],
    });
    rescue();
    return () => observer.disconnect();
  }, [home]);
}
