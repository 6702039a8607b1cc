import { languageName } from '../../base/language-name.ts';
import { msg, verbatim, type Message } from '../../base/message.ts';
import type { Game } from '../../engine/game.ts';
import { withDefaults, type Options, type OptionSpec } from '../../engine/options.ts';
import type { Action, Handler } from '../controller.ts';
import { changesIn, linkRow, selectRow, switchRow } from '../form.ts';
import type { Navigation } from '../navigation.ts';
import type { Session } from '../session.ts';
import { isQuestion } from './preferences.ts';

/** The value of a question, such as the hero, that is left unanswered. */
const UNANSWERED = 'unanswered';

/** Forms fold these away, and lead with the options that shape a game. */
export const isRare = (spec: OptionSpec): boolean =>
  spec.kind === 'flag' || spec.kind === 'language';

/** The options with one of them changed or, given no value, taken out. */
export function withValue(options: Options, name: string, value?: Options[string]): Options {
  const { [name]: _replaced, ...others } = options;
  return value === undefined ? others : { ...others, [name]: value };
}

interface OptionsForm {
  readonly game: Game;
  readonly options: Options;
  /** Defaults other than the game's own, such as a class's. */
  readonly usual?: Options;
  readonly save: Handler<[spec: OptionSpec, value?: Options[string]]>;
  /** The way to the page of word languages, which are too many for a row. */
  readonly languages?: Navigation;
}

/** A number from a flag or a link need not be among those that are offered. */
function numbersOf(spec: Extract<OptionSpec, { kind: 'number' }>, now?: Options[string]): number[] {
  const { min, max, offered } = spec;
  if (isQuestion(spec)) return Array.from({ length: max - min + 1 }, (_, at) => min + at);
  return [...new Set([...offered, Number(now)])].sort((a, b) => a - b);
}

function optionRow(session: Session, form: OptionsForm, spec: OptionSpec): Action | undefined {
  const { game, options, usual = {}, save, languages } = form;
  const current = withDefaults(game.options, options);
  const now = current[spec.name];
  // Only a form gives a host a number such as a rank, which a player alone climbs to.
  const isAlwaysOffered = spec.kind === 'number' && isQuestion(spec);
  if (spec.kind === 'secret' || spec.isForOneRun) return undefined;
  if (!isAlwaysOffered && spec.applies?.(current) === false) return undefined;
  const name = `${game.id}.option.${spec.name}` as const;
  const isChanged = now !== withDefaults(game.options, usual)[spec.name];
  const row = { id: `option:${spec.name}`, label: msg(name), isChanged };
  if (spec.kind === 'flag') return switchRow(row, now === true, (isOn) => save(spec, isOn));
  if (spec.kind === 'language') {
    const value = now
      ? verbatim(languageName(`${now}`, session.lang()))
      : msg('value.same-language');
    return linkRow({ ...row, value, run: () => languages });
  }
  const isChoice = spec.kind === 'choice';
  const values = isChoice
    ? spec.values.map((value) => ({
        value,
        label: msg(`${name}.${value}`),
        detail: spec.detailed && msg(`${name}.${value}.detail`),
      }))
    : numbersOf(spec, now).map((number) => ({ value: `${number}`, label: verbatim(`${number}`) }));
  const unanswered = { value: UNANSWERED, label: msg(isChoice ? 'room.surprise' : 'value.off') };
  return selectRow(
    row,
    { value: `${now ?? UNANSWERED}`, options: isQuestion(spec) ? [unanswered, ...values] : values },
    (value) => (value === UNANSWERED ? save(spec) : save(spec, isChoice ? value : Number(value))),
  );
}

/** A row for each of these options that has an effect. */
export const optionRows = (
  session: Session,
  form: OptionsForm,
  specs: readonly OptionSpec[],
): Action[] => specs.flatMap((spec) => optionRow(session, form, spec) ?? []);

/** Names those of these options that are not the game's defaults. A secret has no row, and so no name. */
export const changedOptions = (
  session: Session,
  game: Game,
  options: Options,
  specs: readonly OptionSpec[],
): Message | undefined =>
  changesIn(optionRows(session, { game, options, save: () => undefined }, specs));
