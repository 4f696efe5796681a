// The names that sites give their environments.
const NAMES = 'staging|stage|stg|production|prod|live|preview|development|dev|testing|test|qa|uat|sandbox|local';
const JAPANESE = 'ステージング(?:環境)?|(?:本番|検証|開発|テスト|プレビュー)環境';

/** A name and nothing else, but for brackets or a dash. */
export const isEnvironmentName = (text: string) =>
  new RegExp(`^[\\p{P}\\p{S}\\s]*(?:${NAMES}|${JAPANESE})[\\p{P}\\p{S}\\s]*$`, 'iu').test(text);

/** Most of the names are everyday words, so in a sentence they count only with a noun. */
export const namesEnvironment = (text: string) =>
  isEnvironmentName(text) ||
  new RegExp(
    `\\bstaging\\b|\\b(?:${NAMES}) (?:environment|site|server|build|deployment|mode)\\b|${JAPANESE}`,
    'i',
  ).test(text);
