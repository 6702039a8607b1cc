/** Gives nothing for text that is not JSON. A lone surrogate stands for bytes that were not UTF-8. */
export function parseJson(text: string): unknown {
  try {
    return /\p{Cs}/u.test(text) ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Parsing takes some seventy bytes for each level of nesting, so a large file is measured first. */
export function nestsDeeperThan(text: string, limit: number): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length && depth <= limit; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > limit;
}

/** JSON with its keys in order, so that equal data is equal text whoever built it. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
