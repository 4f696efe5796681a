// What the local page says itself. Statuses and findings are told in the report's words.
import type { Lang } from '../../model/lang.ts';
import { english } from './en.ts';
import { japanese } from './ja.ts';

export type PageWords = typeof english;

export const pageWordsIn = (lang: Lang): PageWords => ({ en: english, ja: japanese })[lang];
