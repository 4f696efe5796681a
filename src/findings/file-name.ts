import { say, type Text } from '../messages/message.ts';
import { percentDecoded } from '../model/percent-decoded.ts';
import { shorten } from './shorten.ts';

export function fileName(url = ''): Text {
  if (!url.startsWith('http')) return say(url ? 'file.inline' : 'file.none');
  return shorten(percentDecoded(new URL(url).pathname.replace(/^.*\//, ''), decodeURIComponent), 60);
}
