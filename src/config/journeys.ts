// Reads `journeys`.
import { z } from 'zod';
import type { Target } from '../model/target.ts';
import type { LoadedSettings } from './settings.ts';
import { listOf } from './values.ts';

export const journeysSchema = listOf(z.never());

export interface Journey {
  name: string;
  /** The first page, which decides the sites, the credentials and the viewport. */
  start: Target;
  /** One for each checkpoint that is compared, with `checkpoint` set. */
  checkpoints: Target[];
}

export const planJourneys = (loaded: LoadedSettings): Journey[] => loaded.settings.journeys;
