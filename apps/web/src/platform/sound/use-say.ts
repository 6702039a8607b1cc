import type { Speech } from '@parlour/core';
import { useContext, useEffect, useState } from 'react';
import { ReaderContext } from './use-reader.ts';
import { createVoice } from './voice.ts';

/** Says a word that the player has pressed, whether or not the site is being read aloud. */
export function useSay(): (speech: Speech) => void {
  const { reader } = useContext(ReaderContext);
  const [voice] = useState(createVoice);
  useEffect(() => () => voice.stop(), [voice]);
  return reader?.say ?? ((speech) => void voice.say(speech));
}
