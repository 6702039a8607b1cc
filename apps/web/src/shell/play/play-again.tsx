import type { Translate } from '@parlour/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { Icon } from '../../kit/icon.tsx';
import { useKeys } from '../../kit/use-keys.ts';
import { commandIcons } from './icons.ts';

interface Props {
  readonly label: string;
  readonly t: Translate;
  readonly choose: (id: string) => void;
}

export function PlayAgain({ label, t, choose }: Props): ReactNode {
  const onPress = (): void => choose('again');
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  useKeys(({ key }) => {
    if (key === 'Enter') onPress();
    return key === 'Enter';
  }, 'first');
  return (
    <button ref={button} className="button primary" data-choice="again" onClick={onPress}>
      <Icon path={commandIcons.again} />
      <span>{label}</span>
      <kbd aria-hidden="true">{t('web.enterKey')}</kbd>
    </button>
  );
}
