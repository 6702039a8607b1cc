import type { FlowSnapshot } from '@parlour/core';
import { useEffect, useState, type ReactNode } from 'react';
import { fillScreen } from '../browser/whiteboard.ts';
import { Scroller } from '../kit/scroller.tsx';
import styles from './backdrop.module.css';

/** The wall behind every screen, the document's title and language, and the flow's notices. */
export function Backdrop(props: FlowSnapshot & { readonly children: ReactNode }): ReactNode {
  const { screen, trail, t, lang, notices, children } = props;
  const [dismissed, setDismissed] = useState<typeof notices>();
  const atHome = screen.kind === 'closed' || (screen.kind === 'page' && screen.id === 'menu');
  const title = atHome ? t('web.name') : t('web.title', { page: screen.title });

  useEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);

  const isOnWhiteboard = trail.some(({ page }) => page === 'whiteboard');
  useEffect(() => (isOnWhiteboard ? fillScreen() : undefined), [isOnWhiteboard]);

  return (
    <div className="backdrop" data-game={screen.kind === 'closed' ? undefined : screen.game}>
      <title>{title}</title>
      {children}
      <div className={styles.notices} role="alert">
        {notices.length > 0 && notices !== dismissed && (
          <div className="card">
            <Scroller className={styles.text}>
              <p>{t(notices)}</p>
            </Scroller>
            <button className="button" onClick={() => setDismissed(notices)}>
              {t('web.dismiss')}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
