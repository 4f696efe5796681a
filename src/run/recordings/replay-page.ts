// Stands in for the browser, with what it once answered.

import { say } from '../../messages/message.ts';
import type { Inspector, LoadPair, OpenPage } from '../../model/open-page.ts';
import type { Recording } from '../../model/recording.ts';
import { both } from '../../model/sides.ts';
import { PageFailure } from '../page/failure.ts';
import {
  ABOUT_NODES,
  ABOUT_ONE,
  editionAfter,
  questionOf,
  type StoredLoad,
  type StoredPage,
  type StoredRecording,
} from './format.ts';

export type ReadPicture = (file: string) => Uint8Array;

const notRecorded = (question: string) => new PageFailure('both', say('error.not-recorded', { question }));

function replayedPage({ summary, answers }: StoredLoad, readPicture: ReadPicture): OpenPage {
  let edition = '';
  const answer = <T>(method: string, ...args: unknown[]) => {
    const question = questionOf(edition, method, ...args);
    if (!Object.hasOwn(answers, question)) throw notRecorded(method);
    return answers[question] as T | null;
  };
  const aboutNodes = ABOUT_NODES.map((method) => [
    method,
    async (keys: number[]) => keys.map((key) => answer(method, key)),
  ]);
  const aboutOne = ABOUT_ONE.map((method) => [
    method,
    async (...args: unknown[]) => answer(method, ...args) ?? undefined,
  ]);
  return {
    summary,
    inspector: Object.fromEntries([...aboutNodes, ...aboutOne]) as Inspector,
    async record(withPicture): Promise<Recording> {
      const { screenshot, ...rest } = answer('record', withPicture) as StoredRecording;
      const strips = screenshot?.strips.map(({ file, ...place }) => ({ ...place, png: readPicture(file) }));
      return { ...rest, screenshot: screenshot && strips && { ...screenshot, strips } };
    },
    async edit(edits) {
      if (edits.length) edition = editionAfter(edition, edits);
    },
    async unfold({ round }) {
      // Earlier releases did not unfold a page of which only the text is compared.
      const opened = (answers[questionOf(edition, 'unfold', ...(round ? [round] : []))] as object | null) ?? undefined;
      if (opened) edition = editionAfter(edition, 'unfold');
      return opened;
    },
    async show(view) {
      edition = editionAfter(edition, view);
    },
    async suppose(condition) {
      edition = editionAfter(edition, condition);
      return !!answer('suppose');
    },
    async close() {},
  };
}

export function replayedLoads({ loads }: StoredPage, readPicture: ReadPicture): LoadPair {
  const left = loads.values();
  return async () => {
    const { value: load } = left.next();
    if (!load) throw notRecorded('reload');
    if ('error' in load) throw new PageFailure(load.error.side, load.error.message, { status: load.error.status });
    return both((side) => replayedPage(load[side], readPicture));
  };
}
