/** What a language is called in the reader's own. A tag that names none stands for itself. */
export function languageName(tag: string, lang: string): string {
  const isTag = /^[a-z]{2,3}$/.test(tag);
  return (isTag ? new Intl.DisplayNames([lang], { type: 'language' }).of(tag) : undefined) ?? tag;
}
