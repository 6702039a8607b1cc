// The passphrases that let this device host. They belong to no player, and are never exported.
import * as v from 'valibot';
import { MAX_HOST_KEY, type HostPass } from '../base/host-pass.ts';
import { isRefusal, type Refusal } from '../base/refusal.ts';
import { FORMAT } from '../engine/record.ts';
import { amendment, checkWith, type Journal } from './journal.ts';

const PLACE = 'host-keys';

const keptSchema = v.object({
  site: v.string(),
  device: v.string(),
  /** Missing if the passphrase came from the environment. */
  key: v.optional(v.string()),
});
type KeptHostKey = v.InferOutput<typeof keptSchema>;

const keysSchema = v.object({ format: v.literal(FORMAT), keys: v.array(keptSchema) });

async function keptHostKey(journal: Journal, site: string): Promise<KeptHostKey | undefined> {
  const kept = await journal.open(PLACE, checkWith(keysSchema));
  return kept?.keys.find((one) => one.site === site);
}

function keepHostKey(journal: Journal, kept: KeptHostKey): Promise<void> {
  return journal.write(
    amendment(PLACE, keysSchema, (before) => {
      const others = before?.keys.filter(({ site }) => site !== kept.site) ?? [];
      return { format: FORMAT, keys: others.concat(kept) } as const;
    }),
  );
}

export const isAboutKey = (result: unknown): result is Refusal =>
  isRefusal(result) && ['key-needed', 'wrong-key'].includes(result.refused);

interface Asking {
  readonly site: string;
  readonly typed?: string;
  /** The passphrase in the app's environment. */
  readonly given?: string;
  readonly newSecret: () => string;
}

/** Asks a site for something, with the passphrase that was typed, given to the app or kept for it. */
export async function withHostKey<T>(
  journal: Journal,
  { site, typed, given, newSecret }: Asking,
  ask: (pass?: HostPass) => Promise<T | Refusal>,
): Promise<T | Refusal> {
  const kept = await keptHostKey(journal, site);
  const key = (typed ?? given ?? kept?.key)?.slice(0, MAX_HOST_KEY);
  if (key === undefined) return ask();
  const device = kept?.device ?? newSecret();
  const result = await ask({ key, device });
  if (!isRefusal(result)) await keepHostKey(journal, { site, device, key: typed ?? kept?.key });
  // The server's has been changed, and the old one would only count as a guess.
  else if (isAboutKey(result) && key === kept?.key) await keepHostKey(journal, { site, device });
  return result;
}
