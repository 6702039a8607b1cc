import { testLayout } from './layout.ts';
import { scenes } from './scenes.ts';
import { tours } from './tour.ts';

for (const locale of ['en', 'de', 'es', 'fr', 'ru', 'tr']) {
  testLayout(locale, { ...scenes, ...tours });
}
