export const all = <T extends Element = HTMLElement>(selector: string, root: ParentNode = document) => [
  ...root.querySelectorAll<T>(selector),
];

/** For what the markup always has. */
export function one<T extends Element = HTMLElement>(selector: string, root: ParentNode = document): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`The report has no ${selector}.`);
  return found;
}

export const fromTemplate = (id: string) =>
  document.importNode(one('*', one<HTMLTemplateElement>(`#${id}`).content), true);

/** Listens while capturing, so that it hears events that do not bubble too. */
export function on<T extends Element = HTMLElement>(type: string, selector: string, react: (element: T) => void) {
  const listener = ({ target }: Event) => {
    const element = target instanceof Element && target.closest<T>(selector);
    if (element) react(element);
  };
  document.addEventListener(type, listener, true);
}

export const whenParsed = (work: () => void) => document.addEventListener('DOMContentLoaded', work);

export function isInView(element: Element): boolean {
  if (element.parentElement?.closest('details:not([open])')) return false;
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
