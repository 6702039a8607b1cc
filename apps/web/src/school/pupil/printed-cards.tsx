import { verbatim, type Flow } from '@parlour/core';
import type { ReactNode } from 'react';
import type { BlockProps } from '../../kit/feature.ts';
import { WordPicture } from '../../kit/word-picture.tsx';
import { QrCode } from '../../shell/blocks/qr-code.tsx';
import { Copyable } from '../../shell/blocks/sharing.tsx';
import styles from './printed-cards.module.css';

/** Cards to cut out, eight to a sheet. One that is alone comes with a message for home. */
export function PrintedCards(props: BlockProps<'printed-cards'> & { flow: Flow }): ReactNode {
  const { block, flow, t } = props;
  const alone = block.cards.find(({ choice }) => !choice);
  return (
    <>
      {alone && (
        <div className={styles.message}>
          <Copyable
            kind="lines"
            text={`${t('cards.message', { name: alone.name })}\n\n${alone.link}`}
            name={t('cards.send-home')}
            label={t('cards.copy')}
            t={t}
          />
        </div>
      )}
      <ul className={styles.cards}>
        {block.cards.map(({ name, picture, link, toType, choice }) => (
          <li key={link} data-link={link}>
            <div className={styles.whose}>
              <WordPicture picture={picture} className={styles.picture} />
              <strong translate="no">{t(verbatim(name))}</strong>
              <span translate="no">{t(verbatim(block.className))}</span>
            </div>
            <QrCode text={link} t={t} />
            <p>
              {t('cards.scan')} {t('cards.type')}
            </p>
            <code dir="ltr">{toType}</code>
            {choice && (
              <button
                className="button"
                data-choice={choice.id}
                aria-label={`${t('cards.send-home')}: ${t(choice.label)}`}
                onClick={() => void flow.choose(choice.id)}
              >
                {t('cards.send-home')}
              </button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
