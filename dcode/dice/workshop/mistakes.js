// A message about typing, as it is read aloud.

/** Its sentences, without the lines that point at the place. */
export const mistakeAloud = (message) => message.split("\n")[0].replaceAll("`", "");
