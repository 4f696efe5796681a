import type { MarkupChange, MarkupCheck, MarkupSides } from './check.ts';
import { fields } from './fields.ts';
import { head } from './head.ts';
import { jsonLd } from './json-ld.ts';
import { names } from './names.ts';
import { roles } from './roles.ts';
import { tabOrder } from './tab-order.ts';

/** `robots` is not among them, as it is compared even where the rest is sure to be the same. */
const CHECKS: MarkupCheck[] = [fields, head, jsonLd, roles, names, tabOrder];

export const diffMarkup = (sides: MarkupSides): MarkupChange[] => CHECKS.flatMap((check) => check(sides));
