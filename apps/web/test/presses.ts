/** A test clicks faster than anyone aims, so each press is dated a second after the last. */
export function postdatePresses() {
  let last = 0;
  function postdate(event) {
    const { pressGap } = window;
    last = pressGap ? last + pressGap : Math.max(last, event.timeStamp) + 1000;
    Object.defineProperty(event, 'timeStamp', { value: last });
  }
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, postdate, true);
}
