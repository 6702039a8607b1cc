import type { Desk } from '@parlour/core/spell';
import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import styles from './screen.module.css';

/** Every way there is of asking a browser, its keyboard and its extensions not to help. */
const UNAIDED = {
  autoComplete: 'off',
  autoCapitalize: 'none',
  autoCorrect: 'off',
  spellCheck: false,
  writingsuggestions: 'false',
  'data-gramm': 'false',
} as const;

/** No word has these in it, so they stay the shell's commands. */
const COMMANDS: Readonly<Record<string, string>> = { '?': 'rules', '*': 'mute' };

interface Props {
  readonly desk: Desk;
  readonly text: string;
  readonly label: string;
  readonly lang: string;
  /** The game shows keys of its own, so the device's stay away. */
  readonly hasKeys: boolean;
  readonly choose?: (id: string) => void;
}

export function Field({ desk, text, label, lang, hasKeys, choose }: Props): ReactNode {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const command = COMMANDS[event.key];
    if (command) choose?.(command);
    else if (event.key === 'Enter') desk.proceed();
    else if (event.key === 'ArrowUp') (desk.getSnapshot().canHear ? desk.hear : desk.look)();
    else return;
    event.preventDefault();
  }
  return (
    <input
      {...UNAIDED}
      className={styles.field}
      style={{ '--length': text.length } as CSSProperties}
      aria-label={label}
      lang={lang}
      translate="no"
      inputMode={hasKeys ? 'none' : 'text'}
      enterKeyHint="done"
      autoFocus
      value={text}
      onChange={(event) => desk.write(event.target.value)}
      onKeyDown={onKeyDown}
    />
  );
}
