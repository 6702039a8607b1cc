/** Makes a value when it is first wanted. Tables of Unicode patterns are slow to make, and plain words need none. */
export function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}
