// What capture/ may ask of a page once it is frozen.
export { edit } from './edit.ts';
export { readFilm } from './film.ts';
export { readCovers } from './read/covers.ts';
export { readShapes } from './read/drawings.ts';
export { dropFileRequest, readEmbeds, requestFile } from './read/embeds.ts';
export { readFingerprint } from './read/fingerprint.ts';
export { describeFrame } from './read/frame.ts';
export { readGlyphs } from './read/glyphs.ts';
export { readLoginForm } from './read/login-form.ts';
export { fetchText, longhandsOf, pick, picked } from './read/rules.ts';
export { readSnapshot } from './read/snapshot.ts';
export { readStyles } from './read/styles.ts';
export { readSummary } from './read/summary.ts';
export { beginTrial, endTrial, movesWith } from './read/trial.ts';
export { retire } from './retire.ts';
export { readScreen } from './screen/read-screen.ts';
export { refold } from './screen/refold.ts';
export { growFrame, hasFolded, overflowOfFrame, unfold } from './unfold.ts';
