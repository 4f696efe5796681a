// The folder in which the server was started. Its config is read anew each time, so an edit needs no restart.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readConfigFile } from '../config/files/config-file.ts';
import { DEFAULT_TEST, twinOf } from '../config/pages/twin.ts';
import { type Invocation, loadSettings } from '../config/settings.ts';
import { ValueError } from '../config/values/values.ts';
import type { Message } from '../messages/message.ts';
import { InputError } from '../model/input-error.ts';
import { LANGS, type Lang } from '../model/lang.ts';
import type { Both } from '../model/sides.ts';
import { maskText } from './order.ts';

export interface Project {
  config?: string;
  /** Where accepted findings go. */
  accepted: string;
  /** The default test site as it is written, without secrets. */
  test: string;
  /** The home page of `production`, and its twin. */
  home?: Both<string>;
  viewports: string[];
  only?: 'content' | 'numbers' | 'visual';
  lang?: Lang;
  /** Why the config cannot be used. */
  problem?: Message;
}

/** Outside a project, accepted findings stay with the runs, and no file appears in whatever folder that is. */
export const ownAcceptedFile = (data: string) => join(data, 'accepted.yml');

function homeOf(production: string | undefined, test: string): Both<string> | undefined {
  if (!production) return undefined;
  try {
    return { production, test: twinOf(new URL(production), test, new URL(production)).href };
  } catch (error) {
    if (error instanceof ValueError) return undefined;
    throw error;
  }
}

export function readProject(invocation: Invocation, data: string): Project {
  const { flags, cwd } = invocation;
  try {
    const config = readConfigFile(flags.config as string | undefined, cwd)?.path;
    const { settings, writtenAt } = loadSettings(invocation);
    const isProject = config || flags.accepted || existsSync(settings.accepted) || existsSync(join(cwd, '.git'));
    return {
      config,
      accepted: isProject ? settings.accepted : ownAcceptedFile(data),
      test: maskText(String(writtenAt(['test']) ?? DEFAULT_TEST)),
      home: homeOf(settings.production, settings.test),
      viewports: settings.viewports.map(({ name }) => name),
      only: settings.only,
      lang: LANGS.find((lang) => lang === settings.lang),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const lang = LANGS.find((each) => each === flags.lang);
    return {
      accepted: ownAcceptedFile(data),
      test: DEFAULT_TEST,
      viewports: ['desktop'],
      lang,
      problem: error.data,
    };
  }
}
