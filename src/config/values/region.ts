import { didYouMean } from './nearest.ts';
import { ValueError } from './values.ts';

/** Takes `ja-JP`, and `ja_JP.UTF-8` as a shell spells it. */
export function parseLocale(written: string): string {
  const tag = written.normalize('NFKC').replace(/\..*/, '').replaceAll('_', '-');
  try {
    if (/^[a-z]{2,3}(?:-|$)/i.test(tag)) return new Intl.Locale(tag).toString();
  } catch {
    // Refused below.
  }
  throw new ValueError('is not a language tag such as en-US or ja-JP.');
}

export function parseTimeZone(written: string): string {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: written }).resolvedOptions();
    if (!/^[+-]/.test(timeZone)) return timeZone;
  } catch {
    // Refused below.
  }
  const meant = didYouMean(written, Intl.supportedValuesOf('timeZone'));
  throw new ValueError(`is not a time zone name such as UTC or Asia/Tokyo.${meant}`);
}
