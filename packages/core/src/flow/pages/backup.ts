import { msg } from '../../base/message.ts';
import { exportEverything, importEverything, MAX_IMPORT_BYTES } from '../../storage/backup.ts';
import { currentPlayer } from '../../storage/profile.ts';
import { isRefusal } from '../../base/refusal.ts';
import { back, page, type Go, type Session, type Stage } from '../stage.ts';
import { withProgress } from './progress.ts';

export async function exportPage(session: Session, goBack: Go): Promise<Stage> {
  const text = await exportEverything(session.player, () => session.host.entropy());
  return page({
    id: 'export',
    title: msg('choice.export'),
    blocks: [
      { kind: 'text', text: msg('export.intro') },
      { kind: 'download', name: `parlour-${session.today()}.json`, text },
    ],
    choices: [back(goBack)],
  });
}

export function importPage(session: Session, goBack: Go): Stage {
  const entropy = (): string => session.host.entropy();
  return page({
    id: 'import',
    title: msg('choice.import'),
    blocks: [{ kind: 'text', text: msg('import.intro') }],
    field: { kind: 'file', label: msg('import.field'), maxBytes: MAX_IMPORT_BYTES, paste: false },
    choices: [back(goBack)],
    async give({ data }) {
      const news = await withProgress(session, msg('import.working'), (onProgress) =>
        importEverything(session.player, data, entropy, onProgress),
      );
      if (isRefusal(news)) return news;
      session.player = await currentPlayer(session.player.vault, entropy);
      session.notify(...news);
      return session.to.menu();
    },
  });
}
