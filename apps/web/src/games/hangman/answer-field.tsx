import type { Translate } from '@parlour/core';
import { useState, type ReactNode } from 'react';
import { Icon } from '../../kit/icon.tsx';
import { useKeys } from '../../kit/use-keys.ts';
import styles from './screen.module.css';

interface Props {
  readonly label: string;
  readonly initial: string;
  readonly t: Translate;
  /** Gets nothing when the field is closed or left empty. */
  readonly onDone: (line?: string) => void;
}

export function AnswerField({ label, initial, t, onDone }: Props): ReactNode {
  const [line, setLine] = useState(initial);
  useKeys(({ key }) => {
    if (key === 'Escape') onDone();
    return key === 'Escape';
  });
  return (
    <form
      className={styles.actions}
      onSubmit={(event) => {
        event.preventDefault();
        onDone(line.trim() || undefined);
      }}
    >
      <input
        className="field"
        aria-label={label}
        placeholder={label}
        value={line}
        autoFocus
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        onChange={(event) => setLine(event.target.value)}
        // The Enter that opened the field may still be held down.
        onKeyDown={(event) => {
          if (event.key === 'Enter' && event.repeat) event.preventDefault();
        }}
      />
      <button className="button primary">{t('hangman.send')}</button>
      <button
        className="button"
        type="button"
        aria-label={t('hangman.cancel')}
        onClick={() => onDone()}
      >
        <Icon path="M6 6l12 12M18 6 6 18" />
      </button>
    </form>
  );
}
