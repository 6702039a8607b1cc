import { ensureFirefox, ensureWebKit } from '../../../../scripts/browser.js';
import prepareSite from '../prepare.js';

/** Installing a browser may take longer than a test is given. */
export default async function prepare() {
  ensureFirefox();
  ensureWebKit();
  await prepareSite();
}
