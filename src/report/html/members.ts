// The findings that one edit stands for, behind a fold.
import type { Finding } from '../../model/report.ts';
import { memberLine, sourceOf } from '../details.ts';
import { clip } from '../plain-text.ts';
import { MAX_MEMBERS, WIDTH } from './limits.ts';
import { type Content, html } from './markup.ts';
import { folded, leftOut, pageLinks, selectorCode } from './parts.ts';
import type { View } from './view.ts';

const MAX_LINKS = 6;

export function memberList(view: View, { members }: Finding, cropsOf: (member: Finding) => Content) {
  if (!members) return undefined;
  const items = members.slice(0, MAX_MEMBERS).map(
    (member) => html`<li>
      <p>${clip(memberLine(member), WIDTH.text)} ${selectorCode(sourceOf(member, view.words) ?? member.selector)} ${selectorCode(member.id)}</p>
      ${cropsOf(member)}${pageLinks(view, member.pages, MAX_LINKS)}
    </li>`,
  );
  return folded(view.words.showChanges(members.length), [
    html`<ul class="members">${items}</ul>`,
    leftOut(view, members.length, items.length),
  ]);
}
