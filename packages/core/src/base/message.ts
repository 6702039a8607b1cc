/** Something to say, in no language yet. `content` turns it into text. */
export interface Message {
  readonly id: string;
  readonly values?: Values;
  /** Set when a drawn board already shows this. Screens leave it out, and read this aloud instead. */
  readonly spoken?: Message;
}

/** A nested message is translated first. A list is joined with commas. */
type Value = string | number | Message | readonly (string | Message)[];
export type Values = Readonly<Record<string, Value>>;

/** Gives the text of one message, or of several joined by spaces. */
export type Translate = (message: string | Message | readonly Message[], values?: Values) => string;

export function msg(id: string, values?: Values): Message {
  return values ? { id, values } : { id };
}

/** Text that needs no translation, such as a name or a word. */
export function verbatim(text: string): Message {
  return msg('verbatim', { text });
}
