import { expect, test } from 'vitest';
import { macVoice } from './synthesisers.ts';

const LISTING = `Albert              en_US    # Hello! My name is Albert.
Bad News            en_US    # Hello! My name is Bad News.
Daniel              en_GB    # Hello! My name is Daniel.
Eddy (Italian (Italy)) it_IT    # Ciao! Mi chiamo Eddy.
`;

test.each([
  ['en', 'Daniel'],
  ['it-CH', 'Eddy (Italian (Italy))'],
  ['tr', undefined],
])('a Mac speaks %s with %s', (lang, name) => {
  expect(macVoice(lang, LISTING)).toBe(name);
});
