import { service } from '../shell/hooks.ts';
import type { Route } from '../shell/session.ts';

/** A room may be adding to these results. */
export const keptFresh =
  <Place>(route: Route<Place>): Route<Place> =>
  (session, address) => {
    const open = (): ReturnType<Route<Place>> => route(session, address);
    return service('keepFresh')?.(session, open) ?? open();
  };
