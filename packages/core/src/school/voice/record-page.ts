// The teacher says each word and sentence. Every clip is kept as it comes, until all go to the class.
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { digest } from '../../base/hash.ts';
import { msg } from '../../base/message.ts';
import { isRefusal, refuse } from '../../base/refusal.ts';
import { languageOf, type WordList } from '../../base/words/list.ts';
import { FORMAT } from '../../engine/record.ts';
import type { At } from '../../shell/address.ts';
import { action, back, page, type Controller, type Outcome } from '../../shell/controller.ts';
import { goBack } from '../../shell/navigation.ts';
import type { Session } from '../../shell/session.ts';
import { checkWith, keyFor, type Journal } from '../../storage/journal.ts';
import { classFolder, edit, loadClass } from '../class/kept.ts';
import type { ScriptLine } from '../pupil/blocks.ts';
import { postOf } from '../teacher/sync.ts';
import { packRecording, unpackRecording } from './recording.ts';

const LONGEST_SECONDS = 20;
/** Twelve minutes of speech, which is well within what a server takes. */
const MOST_MEGABYTES = 3;

const takeSchema = v.object({
  format: v.literal(FORMAT),
  text: v.string(),
  clip: v.pipe(v.string(), v.base64()),
});

function scriptOf({ words }: WordList): ScriptLine[] {
  const lines = words.flatMap(({ word, hint }): ScriptLine[] => [
    { text: word, kind: 'word' },
    ...(hint ? [{ text: hint, kind: 'sentence' } as const] : []),
  ]);
  return [...new Map(lines.map((line) => [line.text, line])).values()];
}

async function takesIn(journal: Journal, folder: string): Promise<Map<string, Uint8Array>> {
  const takes = new Map<string, Uint8Array>();
  for (const { name } of await journal.list(folder)) {
    const take = await journal.open(`${folder}/${name}`, checkWith(takeSchema));
    if (take) takes.set(take.text, base64.decode(take.clip));
  }
  return takes;
}

export async function recordPage(session: Session, address: At<'record'>): Promise<Outcome> {
  const { host, can } = session;
  const { journal } = session.player;
  const taught = await loadClass(journal, address.id);
  const work = taught?.work.find(({ id }) => id === address.assignment);
  const post = await postOf(host, journal, address.id);
  if (!taught || !work || !post || !can.present) return goBack;
  session.need('cards');
  const topic = classFolder(address.id);
  const folder = `${topic}/takes/${keyFor(work.id)}`;
  const given = work.voice === undefined ? undefined : await post.recording(work.voice);
  const earlier = (given && unpackRecording(given)) ?? [];
  const takes = await takesIn(journal, folder);
  const script = scriptOf(work.list);
  const clips = (): Map<string, Uint8Array> => new Map([...earlier, ...takes]);
  // Groups that were set the same words share the recording, unless they have their own.
  const wordsOf = (list: WordList): string => JSON.stringify(scriptOf(list));
  const alike = taught.work.filter(
    ({ id, voice, list }) =>
      id === work.id ||
      ((voice ?? work.voice) === work.voice && wordsOf(list) === wordsOf(work.list)),
  );

  async function keepTake(text: string, clip: Uint8Array): Promise<Outcome> {
    const { length } = packRecording(clips().set(text, clip));
    if (length > MOST_MEGABYTES * 1e6)
      return refuse('recording', 'long', { limit: MOST_MEGABYTES });
    takes.set(text, clip);
    const stored = JSON.stringify({ format: FORMAT, text, clip: base64.encode(clip) });
    await journal.write({
      topic,
      run: (to) => to.update(`${folder}/${digest(text)}`, () => stored),
    });
    return draw();
  }

  const giveToClass = async (): Promise<Outcome> => {
    const voice = await post.keepRecording(packRecording(clips()));
    if (isRefusal(voice)) return voice;
    const edits = alike.map(({ id }) => ({ kind: 'work', work: id, voice }) as const);
    await edit(host, journal, address.id, edits);
    await journal.write({ topic, run: (store) => store.clear(folder) });
    session.notify(msg('recording.given'));
    return goBack;
  };

  const draw = (): Controller => {
    const said = clips();
    const lines = script.map((line) => ({ ...line, clip: said.get(line.text) }));
    const isToGive = takes.size > 0;
    const lang = languageOf(work.list);
    return page({
      id: 'record',
      title: msg('recording.title', { name: work.list.name }),
      blocks: [{ kind: 'recorder', lang, lines, longestSeconds: LONGEST_SECONDS, isToGive }],
      choices: [
        isToGive &&
          action('give-recording', giveToClass, {
            label: msg('recording.give'),
            isInBlock: true,
          }),
        back(),
      ],
      give({ name, data }) {
        const line = script[Number(name)];
        return line && typeof data !== 'string' ? keepTake(line.text, data) : undefined;
      },
    });
  };
  return draw();
}
