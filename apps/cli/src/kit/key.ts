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
