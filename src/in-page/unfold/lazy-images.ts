// Loads the pictures that a slide is given only when its turn comes. Until then their addresses wait in data attributes.
import { withDescendants } from './survey.ts';

const ADDRESS = /^(?!#)[^\s{]*[./]\S/;

function waitingIn(element: Element): [target: 'src' | 'srcset' | 'background', address: string][] {
  return [...element.attributes].flatMap(({ name, value }): ReturnType<typeof waitingIn> => {
    if (!name.startsWith('data-') || !ADDRESS.test(value)) return [];
    if (!element.matches('img, source')) {
      const isBackground = /-(bg|background)(-image|-src)?$|-bg-lazy/.test(name);
      return isBackground && getComputedStyle(element).backgroundImage === 'none' ? [['background', value]] : [];
    }
    const target = /srcset$/.test(name)
      ? 'srcset'
      : /(^data|lazy\w*)-(src|original)$|-lazy(load)?$/.test(name) && 'src';
    return target && element.getAttribute(target) !== value ? [[target, value]] : [];
  });
}

export function loadLazyImages(slide: Element) {
  for (const element of withDescendants(slide)) {
    for (const [target, address] of waitingIn(element)) {
      if (target !== 'background') element.setAttribute(target, address);
      else
        (element as HTMLElement).style.backgroundImage = /^url\(/.test(address)
          ? address
          : `url(${JSON.stringify(address)})`;
    }
  }
}

/** The browser fetches no background for what is not rendered. */
export const awaitsImage = (element: Element) =>
  waitingIn(element).length > 0 ||
  (!element.checkVisibility() && getComputedStyle(element).backgroundImage.includes('url("http'));
