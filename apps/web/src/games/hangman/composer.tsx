import { useEffect, useRef, type ReactNode } from 'react';
import styles from './screen.module.css';

interface Props {
  readonly label: string;
  readonly onText: (text: string) => void;
}

/**
 * Browsers run dead keys and input methods only where text can be edited, so an unseen text box
 * holds the focus. It also has a screen reader pass letter keys on rather than treat them as commands.
 */
export function Composer({ label, onText }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (matchMedia('(hover: hover)').matches) box.current?.focus({ preventScroll: true });
  }, []);

  function take({ currentTarget }: { currentTarget: HTMLElement }): void {
    const text = currentTarget.textContent.trim();
    currentTarget.textContent = '';
    if (text) onText(text);
  }

  return (
    <div
      ref={box}
      className={styles.composer}
      role="textbox"
      aria-label={label}
      contentEditable
      inputMode="none"
      spellCheck={false}
      onCompositionEnd={take}
      onInput={(event) => {
        if (!event.nativeEvent.isComposing) take(event);
      }}
    />
  );
}
