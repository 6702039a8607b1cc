import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Icon } from '../kit/icon.tsx';
import scroller from '../kit/scroller.module.css';
import styles from './more-across.module.css';

/**
 * An arrow while the box that it stands in has more to the side: phones draw no scroll bar at rest.
 * It comes just before the box's table.
 */
export function MoreAcross(): ReactNode {
  const arrow = useRef<HTMLElement>(null);
  const [hasMore, setHasMore] = useState(false);

  useEffect(() => {
    const { parentElement: box, nextElementSibling: table } = arrow.current ?? {};
    if (!box || !table) return undefined;
    const look = (): void =>
      setHasMore(Math.abs(box.scrollLeft) + box.clientWidth < box.scrollWidth - 1);
    const observer = new ResizeObserver(look);
    for (const element of [box, table]) observer.observe(element);
    box.addEventListener('scroll', look);
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', look);
    };
  }, []);

  function scrollOn(): void {
    const box = arrow.current?.parentElement;
    box?.scrollBy((document.dir === 'rtl' ? -0.5 : 0.5) * box.clientWidth, 0);
  }

  return (
    <span
      ref={arrow}
      className={`${scroller.round} ${styles.across}`}
      aria-hidden="true"
      data-across={hasMore}
      onClick={scrollOn}
    >
      <Icon path="m10 7 5 5-5 5" />
    </span>
  );
}
