import { onQwerty } from '@parlour/content/key-places';

export type KeyName =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'home'
  | 'end'
  | 'pageUp'
  | 'pageDown'
  | 'enter'
  | 'escape'
  | 'tab'
  | 'backspace'
  | 'delete'
  | 'wheelUp'
  | 'wheelDown'
  /** Ctrl-U, Ctrl-C, Ctrl-Z and Ctrl-L. No other chord becomes a key. */
  | 'clear'
  | 'interrupt'
  | 'suspend'
  | 'redraw';

export interface Key {
  readonly name: KeyName | 'character' | 'paste';
  /** One whole character in NFC (a space too), or all that was pasted. Otherwise empty. */
  readonly text: string;
  /** The key is being held. Only some terminals can tell. */
  readonly repeat?: boolean;
}

/** A mouse button going down on a cell of the window, counted from 0. */
export interface Click {
  readonly name: 'click';
  readonly button: 'left' | 'right';
  readonly column: number;
  readonly row: number;
}

const ALIASES = { left: 'h', down: 'j', up: 'k', right: 'l', escape: 'q' } as const;

/** The key that `h`, `j`, `k`, `l` or `q` stands for, where letters are not wanted as such. */
export function aliasOf({ name, text, repeat }: Key): Key | undefined {
  const names = Object.keys(ALIASES) as (keyof typeof ALIASES)[];
  const alias = name === 'character' && names.find((it) => ALIASES[it] === onQwerty(text));
  return alias ? { name: alias, text: '', repeat } : undefined;
}

/** What AZERTY's top row types without Shift, from 0 to 9, in France, in Belgium and on a Mac. */
const AZERTY = ['à', '&', 'é', '"', "'", '(', '-§', 'è', '_', 'ç'];

/** The digit that a key types or has printed on it. Where letters are wanted, read `text`. */
export function digitOf({ name, text }: Key): number | undefined {
  if (name !== 'character') return undefined;
  const digit = /^\d$/.test(text) ? Number(text) : AZERTY.findIndex((keys) => keys.includes(text));
  return digit < 0 ? undefined : digit;
}
