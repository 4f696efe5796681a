// Reads `clarity`.
import { z } from 'zod';
import type { Target } from '../model/target.ts';
import type { LoadedSettings } from './settings.ts';
import { listOf } from './values.ts';

export const claritySchema = listOf(z.never());

export interface ClarityCheck {
  /** The screen, with the set-up steps. */
  target: Target;
}

export const planClarity = (loaded: LoadedSettings): ClarityCheck[] => loaded.settings.clarity;
