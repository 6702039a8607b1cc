// The pages that most visits pass through. They load together, and not for a link straight into a game.
export { confirmExit, menu } from './menu.ts';
export { ask, lobby } from './play/lobby.ts';
export { rules } from './play/rules.ts';
export { welcome } from './players/welcome.ts';
