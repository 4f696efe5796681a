// A page under a development server's error overlay is broken, whatever its status.
import type { Secrets } from '../config/access/secrets.ts';
import type { ShownError } from '../in-page/dev-tools/error-overlays.ts';
import { say } from '../messages/message.ts';
import type { Side } from '../model/sides.ts';
import { CaptureFailure } from './failure.ts';

const LONGEST_CAUSE = 300;

export function overlayFailure(side: Side, { tool, text }: ShownError, secrets: Secrets) {
  // Masked first, as a secret that is cut is no longer known.
  const [line = ''] = secrets.redact(text).split('\n');
  const cause = [...line.trim()].slice(0, LONGEST_CAUSE).join('');
  return new CaptureFailure(say('failure.error-overlay', { side, tool, cause }));
}
