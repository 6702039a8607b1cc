/*
 * What a player has done, and nothing about how they got there. The walk compares the flow with this
 * after every step, so whatever depends on the route shows up as a difference.
 */

export const LESSON = ['cat', 'frog', 'horse'];
export const LIVES = { normal: 7, hard: 5, easy: 10 };

export function newModel() {
  return {
    day: 0,
    difficulty: 'normal',
    muted: false,
    /** By a name such as `daily 2`: `{ kind, day, lives, misses, won, number }`. */
    games: new Map(),
    /** A game's name, or `menu`, `stats` or `lesson-done`. */
    place: 'menu',
    /** What was played, the latest first. All of a lesson's words go by `lesson`. */
    recent: [],
    /** The browser's history, as `{ place, trail }`, and where in it the player is. */
    history: [],
    index: -1,
    isStoreFailing: false,
  };
}

export const gameAt = (model) => model.games.get(model.place);
export const isPlaying = (model) => gameAt(model) !== undefined && gameAt(model).won === undefined;
export const gamesOf = (model, kind) =>
  [...model.games.values()].filter((game) => game.kind === kind);

export function forget(model, name) {
  model.recent = model.recent.filter((other) => other !== name);
}

export function touch(model) {
  const name = gameAt(model).kind === 'lesson' ? 'lesson' : model.place;
  forget(model, name);
  if (name === 'lesson' || isPlaying(model)) model.recent.unshift(name);
}

/** Goes to a game, and deals it if it is new. */
export function enter(model, name, game) {
  model.place = name;
  if (model.games.has(name)) return;
  model.games.set(name, { day: model.day, lives: LIVES.normal, misses: 0, ...game });
  touch(model);
}

export function enterLesson(model) {
  const done = gamesOf(model, 'lesson').filter(({ won }) => won !== undefined).length;
  if (done === LESSON.length) {
    model.place = 'lesson-done';
    return forget(model, 'lesson');
  }
  enter(model, `lesson ${done + 1}`, { kind: 'lesson', number: done + 1, lives: LIVES.hard });
  touch(model);
}

export function figuresOf(model) {
  const finished = [...model.games.values()].filter(({ won }) => won !== undefined);
  const daily = (day) => model.games.get(`daily ${day}`);
  let streak = 0;
  const last = daily(model.day)?.won === undefined ? model.day - 1 : model.day;
  while (daily(last - streak)?.won) streak++;
  return { played: finished.length, won: finished.filter(({ won }) => won).length, streak };
}
