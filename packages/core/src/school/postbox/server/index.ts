// A class's server, less its HTTP and its database.
export { BATCH, LIFETIME_MS, MAX_BODY, MAX_REQUEST } from '../limits.ts';
export type { Trouble } from '../status.ts';
export { servePostbox, type Postbox, type Reply, type Visitor } from './postbox.ts';
export type { Entry, PostStore } from './store.ts';
