// Two applications that failed to start look exactly alike.
import type { Capture } from '../../capture/capture.ts';
import { decode, isPlain, sameScreenshot } from '../../compare/pixels/picture.ts';
import type { Both } from '../../model/sides.ts';
import { onBothSides, PageFailure } from './load-pair.ts';

async function hasText(capture: Capture): Promise<boolean> {
  return (await capture.fingerprint())?.hasText || (await capture.snapshot()).nodes.some(({ text }) => text);
}

export async function refuseBlank(pair: Both<Capture>) {
  if (Object.values(await onBothSides((side) => hasText(pair[side]))).includes(true)) return;
  const { production, test } = await onBothSides((side) => pair[side].screenshot());
  if (!sameScreenshot(production, test) || !isPlain(await decode(test))) return;
  const cause = pair.test.notes.find(({ kind }) => kind === 'script-error' || kind === 'failed-request');
  const hint = cause
    ? `The test side reported: ${cause.message}`
    : 'Check the URL, and that `ignore` leaves something.';
  throw new PageFailure({
    side: 'both',
    message: `The page is blank on both sides, so there is nothing to compare. ${hint}`,
  });
}
