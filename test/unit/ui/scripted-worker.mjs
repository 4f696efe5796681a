// Stands where a run's process does, and ends as the first URL's path says.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SAMPLE = new URL('data-v1/runs/1798211601000-0123456789ab/out', import.meta.url);

process.on('disconnect', () => process.exit());
process.on('message', (job) => {
  if (job === 'cancel') process.exit();
  if (job.order.urls.includes('/crash')) process.kill(process.pid, 'SIGKILL');
  cpSync(SAMPLE, job.out, { recursive: true });
  writeFileSync(join(process.cwd(), 'last-job.json'), JSON.stringify(job));
  process.send({
    page: { production: 'https://example.com/pricing', viewport: 'mobile', state: 'default', status: 'changed' },
  });
  if (!job.order.urls.includes('/hang')) process.send({ verdict: 'changed' }, () => process.exit());
});
