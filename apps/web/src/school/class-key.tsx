import { Fragment, type ReactNode } from 'react';
import type { BlockProps } from '../kit/feature.ts';
import styles from './class-key.module.css';

/** The key in groups of letters, with the site that it is for. */
export function ClassKey({ block: { key, site } }: BlockProps<'class-key'>): ReactNode {
  return (
    <div className={styles.slip} dir="ltr" translate="no">
      <code data-class-key={key}>
        {key.split(/(?<=-)/).map((part, at) => (
          <Fragment key={at}>
            <span>{part}</span>
            <wbr />
          </Fragment>
        ))}
      </code>
      {site && <small>{site}</small>}
    </div>
  );
}
