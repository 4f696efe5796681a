import { percentDecoded } from '../model/percent-decoded.ts';
import { shorten } from './shorten.ts';

export function fileName(url = ''): string {
  if (!url.startsWith('http')) return url ? 'inline data' : 'none';
  return shorten(percentDecoded(new URL(url).pathname.replace(/^.*\//, ''), decodeURIComponent), 60);
}
