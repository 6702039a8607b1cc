import { isRefusal, msg, verbatim, type Block, type ListReading } from '@parlour/core';
import { languageLine, previewList, tipOf, withNotes, type WholeList } from '@parlour/core/lists';
import { print, printJson } from '../kit/text/print.ts';
import { accepted, type Call, type Command } from '../shell/commands/command.ts';
import { FAILED, Failure, WRONG_USAGE } from '../shell/commands/failure.ts';
import { LIST_FLAGS, listFile } from '../shell/commands/list-file.ts';
import { printBlocks, readList } from '../shell/commands/report.ts';

/** After a guess at the encoding: the flag for each other one, with words as that would read them. */
function otherEncodings({ encoding, encodings = [] }: ListReading, call: Call): Block[] {
  const others = encodings.filter(({ name }) => name !== encoding);
  if (others.length === 0 || 'encoding' in call.flags) return [];
  const rows = others.map(({ name, label }) => [`--encoding ${name}`, label].map(verbatim));
  return [
    { kind: 'text', text: msg('cli.words.other-encodings') },
    { kind: 'table', head: [msg('cli.words.flag'), msg('preview.word')], rows },
  ];
}

/** Beside a doubt, the columns as `--columns` counts them. */
function otherColumns({ columns, isLayoutGuess }: ListReading): Block[] {
  if (!columns || !isLayoutGuess) return [];
  const rows = columns.offered.map(({ number, label }) => [
    msg('preview.column', { number }),
    verbatim(label),
  ]);
  return [
    { kind: 'text', text: msg('cli.words.other-columns') },
    { kind: 'table', head: [verbatim(''), verbatim('')], rows },
  ];
}

/** The flags that settle what was guessed about the words themselves. */
function otherReadings({ whole, rows = [] }: ListReading): Block[] {
  const advice = [
    whole?.sections && whole.section === undefined && 'section',
    rows.some(({ isPairGuess }) => isPairGuess) && 'pairs',
    whole?.isLangGuess && 'word-lang',
  ];
  return advice.flatMap((name) => (name ? { kind: 'text', text: msg(`list.advice.${name}`) } : []));
}

const check: Command = {
  usage: 'words check FILE',
  about: msg('cli.command.words'),
  takes: [1, 2],
  flags: LIST_FLAGS,
  areas: ['lists'],
  examples: [
    'words check spelling.xlsx',
    'words check term.csv --section "Week 2" --json',
    'words check --scheme england-2 --section 3',
  ],
  async run(call) {
    const [, path = ''] = call.words;
    const { t, lang } = await call.translation();
    const file = listFile(path, call);
    const result = isRefusal(file) ? file : await readList(file, call);
    if (call.json && isRefusal(result)) {
      printJson({ words: [], skipped: [], refused: result.refused, text: t(result.message) });
    }
    const reading = accepted(result);
    const whole: WholeList = reading.whole ?? reading;
    if (call.json) {
      printJson({
        words: reading.words,
        sections: reading.whole?.sections?.map(({ name }) => name) ?? [],
        section: reading.whole?.section,
        tip: tipOf(whole),
        credit: whole.credit,
        lang: reading.lang,
        isLangGuess: reading.whole?.isLangGuess === true,
        skipped: reading.skipped.map((skipped) => ({ ...skipped, reason: t(skipped.reason) })),
        headings: reading.headings,
        doubts: reading.doubts.map((doubt) => t(doubt)),
        encoding: reading.encoding,
        columns: reading.columns,
        sheets: reading.sheets,
      });
    } else {
      await printBlocks(
        [
          ...withNotes(whole, previewList(reading, Infinity)),
          { kind: 'text', text: languageLine(whole, lang) },
          ...otherReadings(reading),
          ...otherColumns(reading),
          ...otherEncodings(reading, call),
        ],
        t,
        call,
      );
    }
    if (reading.words.length === 0) throw new Failure(FAILED, msg('cli.error.no-words'));
  },
};

const schemes: Command = {
  usage: 'words schemes',
  about: msg('list.command.schemes'),
  takes: [1, 1],
  flags: [],
  areas: ['lists'],
  examples: ['words schemes', 'words schemes --json'],
  async run(call) {
    const { content } = call.host;
    const { t } = await call.translation();
    const loading = (await content.schemes()).map(({ id }) => content.scheme(id));
    const all = (await Promise.all(loading)).flatMap((scheme) => {
      if (!scheme) return [];
      const { id, name, lang, years, sections, words, credit } = scheme;
      return {
        id,
        name,
        lang,
        years,
        sections: sections.map((it) => it.name),
        words: words.length,
        credit,
      };
    });
    if (call.json) {
      printJson({ schemes: all });
      return;
    }
    const entries = all.flatMap(({ id, name, sections, words }) => [
      `${id}: ${name} (${t('list.size', { sections: sections.length, words })})`,
      ...sections.map((section) => `  ${section}`),
      '',
    ]);
    const credit = [...new Set(all.map((scheme) => scheme.credit))].join(' ');
    print(...entries, t('schemes.credit', { credit }), '', t('list.advice.scheme'));
  },
};

const either: Command = {
  ...check,
  usage: 'words check|schemes',
  takes: [0, Infinity],
  flags: [],
  examples: [...check.examples.slice(0, 1), ...schemes.examples.slice(0, 1)],
  run() {
    const usage = `parlour ${check.usage} | parlour ${schemes.usage}`;
    throw new Failure(WRONG_USAGE, msg('cli.usage.shape', { usage }));
  },
};

export function words(action?: string): Command {
  if (action === 'check') return check;
  return action === 'schemes' ? schemes : either;
}
