import type { Field, Flow, Translate } from '@parlour/core';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Icon } from '../../kit/icon.tsx';
import styles from './file-field.module.css';
import sheet from './sheet.module.css';

interface Props {
  readonly field: Extract<Field, { kind: 'file' }>;
  readonly flow: Flow;
  readonly t: Translate;
}

/** What was typed and not yet read. It outlives the page, so that Back never erases it. */
const unread = new Map<string, string>();

/** Takes a file that is picked, dropped anywhere on the page or pasted, or else pasted text. */
export function FileField({ field, flow, t }: Props): ReactNode {
  const [text, setText] = useState(field.initial ?? unread.get(field.label.id) ?? '');
  const remember = (typed: string): string => (unread.set(field.label.id, typed), typed);
  const [problem, setProblem] = useState<string>();
  const [dragging, setDragging] = useState(false);

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const { name } = file;
    if (file.size > field.maxBytes) {
      setProblem(t('web.file.tooBig', { name, megabytes: Math.round(field.maxBytes / 2 ** 20) }));
      return;
    }
    const bytes = await file.arrayBuffer().catch(() => undefined);
    setProblem(bytes ? undefined : t('web.file.unreadable', { name }));
    if (bytes) await flow.give({ name, data: new Uint8Array(bytes) });
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') void take(event.dataTransfer.files[0]);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <>
      {field.paste && (
        <form
          className={sheet.form}
          data-kind="long"
          onSubmit={(event) => {
            event.preventDefault();
            remember('');
            void flow.give({ name: '', data: text });
          }}
        >
          <label htmlFor="pasted">
            {field.pasting ? t(field.pasting.label) : t('web.file.paste')}
          </label>
          <textarea
            id="pasted"
            dir={text ? 'auto' : undefined}
            className="field"
            rows={5}
            placeholder={field.pasting ? t(field.pasting.example) : t('class.example')}
            spellCheck={false}
            autoCapitalize="none"
            value={text}
            onChange={(event) => setText(remember(event.target.value))}
          />
          <button className="button primary">
            {field.pasting ? t('choice.next') : t('web.file.read')}
          </button>
        </form>
      )}
      <label className={styles.drop} data-dragging={dragging}>
        <Icon path="M6 3h8l5 5v13H6zm6 14v-6m-3 3 3-3 3 3" />
        <strong>{t(field.label)}</strong> {t('web.file.pick')}
        <input
          type="file"
          onChange={({ target }) => {
            // Emptied, so that the same file can be picked again once it is mended.
            void take(target.files?.[0]).finally(() => (target.value = ''));
          }}
        />
      </label>
      {problem && (
        <p className={sheet.error} role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
