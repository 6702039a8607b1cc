import { useSyncExternalStore, type ReactNode } from 'react';
import type { Figure, Subject } from './art/figure.tsx';
import styles from './parts.module.css';

let loaded: { readonly Figure: typeof Figure } | undefined;

function subscribe(notify: () => void): () => void {
  import('./art/figure.tsx').then(
    (module) => {
      loaded = module;
      notify();
    },
    // Every picture has its name beside it, so the game plays on without them.
    () => undefined,
  );
  return () => undefined;
}

/** A portrait or a building. The drawings load once the game is playable, into boxes that wait for them. */
export function Art({
  of,
  className = '',
}: {
  readonly of: Subject;
  readonly className?: string;
}): ReactNode {
  const art = useSyncExternalStore(subscribe, () => loaded);
  return <span className={`${styles.art} ${className}`}>{art && <art.Figure of={of} />}</span>;
}
