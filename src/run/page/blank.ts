// Two applications that failed to start look exactly alike.
import { decode, isPlain, sameScreenshot } from '../../compare/pixels/picture.ts';
import { say } from '../../messages/message.ts';
import type { OpenPage, OpenPair } from '../../model/open-page.ts';
import { onBothSides, PageFailure } from './failure.ts';

async function hasText(page: OpenPage, withPicture: boolean): Promise<boolean> {
  return page.summary.fingerprint?.hasText || (await page.record(withPicture)).snapshot.nodes.some(({ text }) => text);
}

/** `withPicture` asks for the recording that the comparison will need next. */
export async function refuseBlank(pair: OpenPair, withPicture: boolean) {
  if (Object.values(await onBothSides((side) => hasText(pair[side], withPicture))).includes(true)) return;
  const { production, test } = await onBothSides(async (side) => (await pair[side].record(true)).screenshot);
  if (!production || !test || !sameScreenshot(production, test) || !isPlain(await decode(test))) return;
  const cause = pair.test.summary.notes.find(({ kind }) => ['script-error', 'unseen', 'failed-request'].includes(kind));
  throw new PageFailure('both', cause ? say('error.blank-with-cause', { cause: cause.message }) : say('error.blank'));
}
