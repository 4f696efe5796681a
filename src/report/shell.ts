/** One word of a POSIX shell's command line. */
export const forShell = (word: string) => (/^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
