// Runs before each test file. Other modules are loaded once for many files, so a hook at their top would serve only one.
import { afterAll } from 'vitest';
import { removeScratch } from './scratch.js';

afterAll(removeScratch);
