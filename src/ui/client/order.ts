// The form: line numbers, and mistakes as one types.
import { fieldsOf } from './draft.ts';

const PAUSE_MS = 350;

export function watchOrder(form: HTMLFormElement): void {
  const part = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
  const urls = part<HTMLTextAreaElement>('urls');
  const [gutter, feedback] = [part('gutter'), part('feedback')];

  function markLines() {
    const wrong = new Set([...feedback.querySelectorAll<HTMLElement>('[data-line]')].map((each) => each.dataset.line));
    const numbers = document.createDocumentFragment();
    for (const index of urls.value.split('\n').keys()) {
      const number = String(index + 1);
      numbers.append(Object.assign(document.createElement(wrong.has(number) ? 'b' : 'span'), { textContent: number }));
    }
    gutter.replaceChildren(numbers);
    gutter.scrollTop = urls.scrollTop;
    for (const id of ['urls', 'test']) part(id).ariaInvalid = String(!!feedback.querySelector(`[data-field=${id}]`));
  }

  let latest = 0;
  async function check() {
    const turn = ++latest;
    const isBlank = !urls.value.trim();
    const response = isBlank
      ? undefined
      : await fetch('/check', { method: 'POST', body: fieldsOf(form) }).catch(() => undefined);
    const markup = response?.ok ? await response.text() : '';
    if (turn !== latest) return;
    part('offline').hidden = isBlank || response !== undefined;
    feedback.innerHTML = markup;
    markLines();
  }

  let timer = 0;
  form.addEventListener('input', ({ target }) => {
    if (target === part('name')) return;
    markLines();
    clearTimeout(timer);
    timer = window.setTimeout(check, PAUSE_MS);
  });
  urls.addEventListener('scroll', () => {
    gutter.scrollTop = urls.scrollTop;
  });
  feedback.addEventListener('click', ({ target }) => {
    const line = Number((target as HTMLElement).dataset.line);
    if (!line) return;
    const lines = urls.value.split('\n');
    const end = lines.slice(0, line).join('\n').length;
    urls.focus();
    urls.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    urls.scrollTop = (urls.scrollHeight * (line - 2)) / lines.length;
  });
  form.addEventListener('keydown', (event) => {
    // Safari reports the Enter that confirms a conversion only by its key code.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229) return;
    const button = event.target === part('name') ? 'save' : (event.ctrlKey || event.metaKey) && 'compare';
    if (!button) return;
    event.preventDefault();
    part(button).click();
  });

  markLines();
}
