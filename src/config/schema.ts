import { z } from 'zod';

export const settingsSchema = z.strictObject({
  out: z.string().default('pageparity-out'),
  only: z.enum(['content', 'numbers', 'visual']).optional(),
  resolve: z.array(z.object({ pattern: z.string(), address: z.string(), port: z.number().optional() })).default([]),
  'ignore-https-errors': z.boolean().default(false),
  'browser-path': z.string().optional(),
  /** Seconds for one side of one page to load. */
  timeout: z.number().default(30),
  concurrency: z.number().optional(),
});

export type Settings = z.output<typeof settingsSchema>;
