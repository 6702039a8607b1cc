/** What the importer made of a list of pupils. */
export interface Register {
  readonly pupils: readonly { readonly name: string; readonly group?: string }[];
  /** The lines, counted from 1, that came after any header and held no pupil. */
  readonly skipped: readonly number[];
  /** The file's encoding had to be guessed, which a few names are little to go on for. */
  readonly isGuessed?: true;
}

/** Apps check it before they read a file. */
export const MAX_REGISTER_BYTES: number = 2 * 1024 * 1024;
