// The rows for how a room is played, in the host's form and in a room's settings.
import { msg, type Message } from '../../base/message.ts';
import type { Options } from '../../engine/options.ts';
import { offered, type Action, type Handler } from '../../shell/controller.ts';
import { named, selectRow, switchRow } from '../../shell/form.ts';
import { modeNote } from '../client/night-words.ts';
import type { RoomView, Switches } from '../rules/protocol.ts';

type Chosen = 'turns' | 'together' | undefined;

export const modeOf = (saved: unknown, canBeSet: boolean): Chosen =>
  saved === 'together' || (saved === 'turns' && canBeSet) ? saved : undefined;

export function modeRow(mode: Chosen, canBeSet: boolean, save: Handler<[mode: string]>): Action {
  const options = (['race', 'turns', 'together'] as const)
    .filter((value) => value !== 'turns' || canBeSet)
    .map((value) => ({ value, label: msg(`night.mode.${value}`), detail: modeNote(value) }));
  return selectRow(named('room-mode'), { value: mode ?? 'race', options }, save);
}

const clockOf = (given: unknown): Switches['clock'] =>
  given === 'long' ? given : String(given) === '0' ? 0 : 'usual';

/** As the host last had them. Speed is kept apart for lists, so that a games night does not hurry a class. */
export const usualSwitches = (usual: Options, isClass: boolean): Switches => {
  const speed = usual[isClass ? 'list-speed' : 'speed'];
  return {
    hints: usual.hints === true,
    names: usual.names === true,
    unranked: usual.unranked === true,
    typing: usual.typing === true,
    speed: typeof speed === 'boolean' ? speed : undefined,
    clock: clockOf(usual.clock),
  };
};

function clockRow({ clock = 'usual' }: Switches, change: Handler<[switches: Switches]>): Action {
  const labelOf = (value: typeof clock): Message =>
    typeof value === 'number' && value > 0
      ? msg('night.clock.seconds', { count: value })
      : msg(`night.clock.${value === 'usual' || value === 'long' ? value : 'off'}`);
  const options = [...new Set(['usual', 'long', 0, clock] as const)].map((value) => ({
    value: `${value}`,
    label: labelOf(value),
  }));
  const row = named('room-clock', { isChanged: clock !== 'usual' });
  return selectRow(row, { value: `${clock}`, options }, (value) =>
    value === `${clock}` ? undefined : change({ clock: clockOf(value) }),
  );
}

export function switchRows(
  { switches, mode, isClass = false }: Pick<RoomView, 'switches' | 'mode' | 'isClass'>,
  change: Handler<[switches: Switches]>,
): Action[] {
  const { hints = false, names = false, typing = false, speed = !isClass, unranked } = switches;
  const isScored = mode !== 'together';
  return offered([
    switchRow(named('room-hints', { isChanged: hints }), hints, (isOn) => change({ hints: isOn })),
    switchRow(named('room-names', { isChanged: names }), names, (isOn) => change({ names: isOn })),
    isScored &&
      switchRow(named('room-ranking', { isChanged: unranked }), !unranked, (isOn) =>
        change({ unranked: !isOn }),
      ),
    clockRow(switches, change),
    isScored &&
      switchRow(named('room-speed', { isChanged: speed === isClass }), speed, (isOn) =>
        change({ speed: isOn }),
      ),
    isScored &&
      !!mode &&
      !isClass &&
      switchRow(named('room-typing', { isChanged: typing }), typing, (isOn) =>
        change({ typing: isOn }),
      ),
  ]);
}
