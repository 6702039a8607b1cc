// A room's server, less its sockets and its database.
export { MAX_HOST_KEY, withPassSchema, type HostPass } from '../../base/host-pass.ts';
export { MAX_MESSAGE_BYTES } from '../rules/limits.ts';
export type { BoardView } from '../rules/protocol.ts';
export { PROTOCOL, readGreeting, REQUESTS } from '../rules/requests.ts';
export type { AnswerTo, CommandName, Pushed, RequestOf } from '../rules/requests.ts';
export { Damage, LIFETIME_MS, PAGE_ROWS } from './platform.ts';
export type { LogRow, Platform, RoomLog } from './platform.ts';
export { serveRooms, type Rooms } from './rooms.ts';
export { serveVisitor } from './visitor.ts';
