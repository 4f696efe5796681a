// `npm run record`: runs the replayed tests in a real browser, and keeps what it read. Further arguments pick test files.
process.env.RECORD = '1';
process.argv.splice(2, 0, '--project=replay');
await import('./test.mjs');
