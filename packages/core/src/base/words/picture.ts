import * as v from 'valibot';

/** A picture is one emoji. It may come in a stranger's code, so nothing else passes. */
export const pictureSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.regex(/^(\p{RI}{2}|(\p{Extended_Pictographic}\ufe0f?\u200d?){1,4})$/u),
);
