// Preloaded into the Action, so that a test decides whether the job seems to run in a container.
const fs = require('node:fs');

const { existsSync } = fs;
const MARKS = ['/.dockerenv', '/run/.containerenv'];
fs.existsSync = (path) => (MARKS.includes(path) ? process.env.JOB_IN_CONTAINER === 'true' : existsSync(path));
// The user of GitHub's runners, who is neither root nor known to the image.
Object.assign(process, { getuid: () => 1001, getgid: () => 118 });
require('node:module').syncBuiltinESMExports();
