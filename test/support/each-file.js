// Runs before each test file. Other modules are loaded once for many files, so a hook at their top would serve only one.
import { afterAll } from 'vitest';
import { removeScratch } from './scratch.js';

// Tests reach only their own servers, and their own proxies.
for (const name of Object.keys(process.env)) if (/^(https?|all|no)_proxy$/i.test(name)) delete process.env[name];

afterAll(removeScratch);
