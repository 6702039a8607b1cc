// A class's server, less its HTTP and its database.
export { servePostbox } from './postbox.ts';
