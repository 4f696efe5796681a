import { on, one } from './dom.ts';

const CONFIRMATION_MS = 1600;

/** A frame may be denied the clipboard. If the older way fails too, the text is left selected. */
async function copied(code: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(code);
    return document.execCommand('copy');
  }
}

async function copy(button: HTMLElement) {
  if (!(await copied(one('code', button.parentElement ?? button)))) return;
  const announcer = one('#copied');
  announcer.textContent = announcer.dataset.text ?? '';
  button.classList.add('done');
  setTimeout(() => {
    button.classList.remove('done');
    announcer.textContent = '';
  }, CONFIRMATION_MS);
}

export const startCopying = () => on('click', '.copy button', copy);
