/** Every plain value in some data, with the keys that lead to it. */
export const leaves = (data, path = []) =>
  typeof data === 'object' && data !== null
    ? Object.entries(data).flatMap(([key, value]) => leaves(value, [...path, key]))
    : [{ path, value: data }];

export function withLeaf(data, path, value) {
  const copy = JSON.parse(JSON.stringify(data));
  path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
  return copy;
}
