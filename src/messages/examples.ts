import { type Message, say } from './message.ts';

/** Such as `5 ("/a", "/b", "/c", …)`. */
export const countAndFirst = <T>(all: T[], most: number, show: (item: T) => string): Message =>
  say('examples', { count: all.length, items: [...all.slice(0, most).map(show), ...(all.length > most ? ['…'] : [])] });
