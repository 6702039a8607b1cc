import { testLayout } from './layout.ts';
import { scenes } from './scenes.ts';
import { tours } from './tour.ts';

for (const locale of ['en', 'de', 'es', 'fr', 'ru', 'tr', 'ar', 'uk']) {
  testLayout(locale, { ...scenes, ...tours });
  testLayout(locale, { ...scenes, ...tours }, true);
}
