// What the form asks for, and how the passwords in it are kept out of sight.
import { z } from 'zod';
import { MASK, redactUrls } from '../config/access/url-secrets.ts';

export const orderSchema = z.object({
  /** In the URL list format. */
  urls: z.string(),
  /** Blank for the config's. */
  test: z.string().default(''),
  only: z.enum(['content', 'numbers', 'visual']).optional(),
  viewports: z.array(z.string()),
});

export type Order = z.output<typeof orderSchema>;

/** Also without a scheme, and as an input method types it. */
const USER_AND_PASSWORD = /(?<=^|[\s"'<「/／])[^\s"'<「/／:：]{0,200}[:：][^\s/／]{0,2000}[@＠]/g;

export const maskText = (text: string) => redactUrls(text).replace(USER_AND_PASSWORD, `${MASK}@`);

export const masked = (order: Order): Order => ({ ...order, urls: maskText(order.urls), test: maskText(order.test) });

export const hasMask = (text: string) => text.includes(`${MASK}@`) || text.includes(`=${MASK}`);

/** A line that still reads as it was shown gets its password back. An edited one does not: it may name another site. */
export function unmasked(shown: Order, original: Order): Order {
  const restore = (text: string, from: string) => {
    const hidden = from.split('\n').map((line) => ({ line, shown: maskText(line) }));
    const secret = hidden.filter((each) => each.line !== each.shown);
    const lines = text.split('\n').map((line) => {
      const index = secret.findIndex((each) => each.shown === line);
      return index < 0 ? line : secret.splice(index, 1)[0]?.line;
    });
    return lines.join('\n');
  };
  return { ...shown, urls: restore(shown.urls, original.urls), test: restore(shown.test, original.test) };
}
