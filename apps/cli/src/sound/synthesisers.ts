import { installed } from './installed.ts';

/** A program that says its standard input with a voice on this machine, and fails if it has none. */
export interface Synthesiser {
  readonly command: string;
  /** The arguments that list its voices, if one has to be picked by name. */
  readonly listing?: readonly string[];
  /** Nothing, if `voices` has none for the language. The language is also in `PARLOUR_SPEECH_LANG`. */
  readonly args: (lang: string, voices: string) => string[] | undefined;
}

/** A little slower than talk, for children who are listening for every sound. */
const WORDS_A_MINUTE = '140';

/** Picks from the rows of `say -v ?`, such as `Anna    de_DE    # Hallo!`. */
export function macVoice(lang: string, voices: string): string | undefined {
  const names = Array.from(voices.matchAll(/^(.+?)\s+([a-z]{2,3})[_-]\w+\s+#/gm))
    .filter(([, , language]) => language === lang.replace(/-.*/, ''))
    .map(([, name = '']) => name);
  // The list is alphabetical, and starts with joke voices such as Bubbles.
  const usual = /^(Daniel|Samantha|Anna|Mónica|Monica|Thomas|Milena|Yelda)\b/;
  return names.find((name) => usual.test(name)) ?? names[0];
}

const POWERSHELL = [
  '$ErrorActionPreference = "Stop"',
  'Add-Type -AssemblyName System.Speech',
  '$s = New-Object Speech.Synthesis.SpeechSynthesizer',
  '$l = $env:PARLOUR_SPEECH_LANG.Split("-")[0]',
  '$v = @($s.GetInstalledVoices() | ? { $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $l })',
  '$s.SelectVoice($v[0].VoiceInfo.Name)',
  '$s.Rate = -2',
  '$s.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd())',
]
  .join('; ')
  .replaceAll('"', "'");

const espeak = (command: string): Synthesiser => ({
  command,
  args: (lang) => ['-v', lang, '-s', WORDS_A_MINUTE, '-b', '1', '--stdin'],
});

const OF_PLATFORM: Partial<Record<NodeJS.Platform, Synthesiser>> = {
  darwin: {
    command: 'say',
    listing: ['-v', '?'],
    args(lang, voices) {
      const name = macVoice(lang, voices);
      return name === undefined ? undefined : ['-v', name, '-r', WORDS_A_MINUTE];
    },
  },
  win32: {
    command: 'powershell.exe',
    args: () => ['-NoProfile', '-NonInteractive', '-Command', POWERSHELL],
  },
};

/** The synthesisers that are installed, the best first. Over SSH they would talk to an empty room. */
export function findSynthesisers(env: NodeJS.ProcessEnv): Promise<Synthesiser[]> {
  const own = OF_PLATFORM[process.platform] ?? [];
  const known = [own, espeak('espeak-ng'), espeak('espeak')].flat();
  return installed(env.SSH_CONNECTION ? [] : known, env);
}
