/** Replaces a part of Next's output, and stops the build if that part is no longer there. */
export function replace(text, pattern, replacement) {
  const isThere = typeof pattern === 'string' ? text.includes(pattern) : text.search(pattern) >= 0;
  if (!isThere) throw new Error(`Next’s output no longer has ${pattern}.`);
  return text.replace(pattern, typeof replacement === 'string' ? () => replacement : replacement);
}
