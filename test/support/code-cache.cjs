// Preloaded into the programs that the browser tests start, so that dist/'s Playwright is compiled once and not in
// every run. Node 20 has no NODE_COMPILE_CACHE. Copies of dist/, as in the Action's and the install tests, go without.
const { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');

const BUNDLE = join(__dirname, '../../dist/playwright/lib/index.cjs');
const CACHE = join(__dirname, '../../node_modules/.cache/playwright-code');

/** V8 checks only the length of the source. */
const isFresh = () => statSync(CACHE, { throwIfNoEntry: false })?.ctimeMs > statSync(BUNDLE).ctimeMs;

function save(script) {
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(`${CACHE}.${process.pid}`, script.createCachedData());
  renameSync(`${CACHE}.${process.pid}`, CACHE);
}

const compile = Module.prototype._compile;
Module.prototype._compile = function (source, filename, ...rest) {
  if (filename !== BUNDLE) return compile.call(this, source, filename, ...rest);
  const cachedData = isFresh() ? readFileSync(CACHE) : undefined;
  const script = new Script(Module.wrap(source), { filename, cachedData });
  // At the exit it holds the functions that the run has called, too.
  if (!cachedData || script.cachedDataRejected) process.once('exit', () => save(script));
  return script.runInThisContext()(this.exports, Module.createRequire(filename), this, filename, dirname(filename));
};
