// Recognises a login page, and works out the steps that would fill it in.
import { Parser } from 'htmlparser2';
import type { Side } from '../model/sides.ts';

/** A page with more to read, or more ways on, has content of its own beside the form. */
const MOST_TEXT = 1500;
const MOST_LINKS = 5;
const PASSWORD = 'input[type=password]';
const UNREAD = ['script', 'style', 'template', 'title'];

export interface Login {
  path: string;
  /** The selector of the field for the user's name, if it asks for one. */
  user?: string;
}

/** `isSure` is for a page that is known to stand in the way, however many links it has. */
export function loginOn(html: string, page: URL, isSure: boolean): Login | undefined {
  const users: (string | undefined)[] = [];
  let field: string | undefined;
  let [letters, links, unread] = [0, 0, 0];
  new Parser({
    onopentag(tag, { type = 'text', name, id, href }) {
      if (UNREAD.includes(tag)) unread++;
      if (tag === 'a' && href) links++;
      if (tag === 'form') field = undefined;
      if (tag !== 'input' || unread > 0) return;
      if (/^password$/i.test(type)) users.push(field);
      else if (/^(?:text|email|tel)$/i.test(type)) field = selectorOf({ name, id, type });
    },
    ontext(text) {
      if (unread === 0) letters += text.trim().length;
    },
    onclosetag(tag) {
      if (UNREAD.includes(tag)) unread--;
    },
  }).end(html);
  const isLogin = users.length === 1 && letters <= MOST_TEXT && (isSure || links <= MOST_LINKS);
  return isLogin ? { path: page.pathname + (/^#!?\/[\w/-]*/.exec(page.hash)?.[0] ?? ''), user: users[0] } : undefined;
}

/** Only a plain value is written, as the page's text must not become a variable or more selector. */
function selectorOf(attributes: Record<string, string | undefined>): string {
  const [name, value] = Object.entries(attributes).find(([, each]) => /^[\w.:[\]-]+$/.test(each ?? '')) ?? [];
  return value === 'text' && name === 'type' ? 'input:is([type=text], :not([type]))' : `input[${name}="${value}"]`;
}

export const loginVariables = ({ user }: Login, side: Side) =>
  [...(user ? ['USER'] : []), 'PASSWORD'].map((name) => `${side.toUpperCase()}_${name}`);

export function loginSteps(login: Login, side: Side): object[] {
  const selectors = [...(login.user ? [login.user] : []), PASSWORD];
  return [
    { open: login.path },
    ...loginVariables(login, side).map((name, at) => ({ fill: { selector: selectors[at], value: `\${${name}}` } })),
    { press: { selector: PASSWORD, key: 'Enter' } },
  ];
}
