/** What the importer made of a list of pupils. */
export interface Register {
  readonly pupils: readonly { readonly name: string; readonly group?: string }[];
  /** The lines, counted from 1, that came after any header and held no pupil. */
  readonly skipped: readonly number[];
  /** A first line that could be a title or a pupil. As a title it is in neither of the above. */
  readonly top?: { readonly name: string; readonly isTitle: boolean };
  /** The file's encoding had to be guessed, which a few names are little to go on for. */
  readonly isGuessed?: true;
}

/** Apps check it before they read a file. */
export const MAX_REGISTER_BYTES: number = 2 * 1024 * 1024;
