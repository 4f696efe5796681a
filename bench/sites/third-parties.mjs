/** No site has this folder, so whatever is pointed at it answers 404. */
const NOWHERE = '/third-party/';

const RESOURCE_TAG = /<(?:link|script|img|iframe|source|video|audio|embed)\b[^>]*>/gi;
const ATTRIBUTE = /(\s(?:href|src|poster)\s*=\s*["']?)(?:https?:)?\/\//gi;
const CSS_REFERENCE = /(url\(\s*["']?|@import\s*["'])(?:https?:)?\/\//gi;

/** Points the resources that HTML or CSS would fetch from other hosts at a local path. Links stay. */
export function withoutThirdParties(text) {
  return text
    .replace(RESOURCE_TAG, (tag) => tag.replace(ATTRIBUTE, `$1${NOWHERE}`))
    .replace(CSS_REFERENCE, `$1${NOWHERE}`);
}
