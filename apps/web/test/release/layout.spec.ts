import { testLayout } from '../layout.ts';
import { scenes } from '../scenes.ts';
import { tours } from '../tour.ts';

// `npm test` has taken Russian through the scenes already.
testLayout('ru', tours);
for (const locale of ['en', 'de', 'es', 'fr', 'tr']) testLayout(locale, { ...scenes, ...tours });
