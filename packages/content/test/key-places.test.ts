import { expect, test } from 'vitest';
import { onQwerty } from '../src/key-places.ts';

test.each([
  ['Russian', 'ЙЦфышщлдт', 'qwasiokln'],
  ['Ukrainian', 'йцфішщлдт', 'qwasiokln'],
  ['Turkish', 'qwasıokln', 'qwasiokln'],
  ['Arabic', 'ضصشسهخنمى', 'qwasiokln'],
  ['QWERTY', 'QWaszy1? ', 'qwaszy1? '],
])('keys keep their places on a %s keyboard', (_, typed, places) => {
  expect(Array.from(typed, onQwerty).join('')).toBe(places);
});
