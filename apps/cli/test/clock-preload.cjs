// Loaded into the program before it starts. Its clock and its timers then run ahead of real time
// by the milliseconds in a file, which the test writes (see clock.ts).
const { readFileSync } = require('node:fs');

const { setTimeout, clearTimeout } = globalThis;
const { uptime } = process;
const now = () => uptime() * 1000 + Number(readFileSync(process.env.SKIPPED_MS_FILE, 'utf8'));

/** For each timer, when it is due and what it does. */
const pending = new Map();

process.uptime = () => now() / 1000;

globalThis.clearTimeout = (timer) => {
  pending.delete(timer);
  clearTimeout(timer);
};

globalThis.setTimeout = (callback, ms = 0, ...args) => {
  function fire() {
    globalThis.clearTimeout(timer);
    callback(...args);
  }
  const timer = setTimeout(fire, ms);
  pending.set(timer, { due: now() + ms, fire });
  return timer;
};

setInterval(() => {
  const time = now();
  const passed = [...pending].filter(([, { due }]) => due <= time);
  for (const [timer, { fire }] of passed.sort(([, a], [, b]) => a.due - b.due)) {
    if (pending.has(timer)) fire();
  }
}, 5).unref();
