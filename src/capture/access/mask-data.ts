// Masks the secrets in what a page tells us, before anything shortens or splits it.
import type { Secrets } from '../../config/access/secrets.ts';
import type { PageNode } from '../../model/snapshot.ts';

/** A short password may be part of a host's name, which must stay whole to be known as the site's own. */
export const maskedUrl = (text: string, secrets: Secrets) =>
  text.replace(/^((?:[A-Z]+ )?https?:\/\/[^/@]*(?=\/))?(.*)$/s, (_, origin = '', rest) => origin + secrets.mask(rest));

export const maskedValues = <T extends Record<string, string>>(values: T, mask: (text: string) => string) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, mask(value)])) as T;

export function maskedNode(node: PageNode, secrets: Secrets): PageNode {
  if (secrets.isEmpty) return node;
  const { id, classes, label, text, facts, resource } = node;
  return {
    ...node,
    id: id && secrets.mask(id),
    classes: classes?.map((name) => secrets.mask(name)),
    label: label && secrets.mask(label),
    text: text && secrets.mask(text),
    facts: facts && maskedValues(facts, (value) => maskedUrl(value, secrets)),
    resource: resource && { ...resource, url: resource.url && maskedUrl(resource.url, secrets) },
  };
}
