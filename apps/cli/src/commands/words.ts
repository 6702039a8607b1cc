import { isRefusal, MAX_LIST_BYTES, msg, type ListReading, type Refusal } from '@parlour/core';
import { previewList } from '@parlour/core/tasks';
import { readFile } from '../host/files.ts';
import { printJson } from '../text/print.ts';
import { accepted, type Call, type Command } from './command.ts';
import { FAILED, Failure, WRONG_USAGE } from './failure.ts';
import { printBlocks, withProgress } from './report.ts';

export async function readList(path: string, call: Call): Promise<ListReading | Refusal> {
  const file = readFile(path, MAX_LIST_BYTES);
  if (isRefusal(file)) return file;
  const { t, lang } = await call.translation();
  return withProgress(call, t, (onProgress) => call.host.content.readList(file, lang, onProgress));
}

export const words: Command = {
  usage: 'words check FILE',
  about: msg('cli.command.words'),
  takes: [2, 2],
  flags: [],
  areas: ['lists'],
  examples: ['words check spelling.xlsx', 'words check spelling.txt --json'],
  async run(call) {
    const [action, path = ''] = call.words;
    if (action !== 'check') {
      throw new Failure(WRONG_USAGE, msg('cli.usage.shape', { usage: `parlour ${words.usage}` }));
    }
    const { t } = await call.translation();
    const result = await readList(path, call);
    if (call.json && isRefusal(result)) {
      printJson({ words: [], skipped: [], refused: result.refused, text: t(result.message) });
    }
    const reading = accepted(result);
    if (call.json) {
      printJson({
        words: reading.words,
        skipped: reading.skipped.map((skipped) => ({ ...skipped, reason: t(skipped.reason) })),
        headings: reading.headings,
        doubts: reading.doubts.map((doubt) => t(doubt)),
      });
    } else await printBlocks(previewList(reading, Infinity), t, call);
    if (reading.words.length === 0) throw new Failure(FAILED, msg('cli.error.no-words'));
  },
};
