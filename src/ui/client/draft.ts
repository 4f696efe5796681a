// Keeps what the form holds for as long as its tab is open.
const DRAFT = 'draft';
/** The id of the form that led to this page. */
const SUBMITTED = 'submitted';

export const fieldsOf = (form: HTMLFormElement) => new URLSearchParams([...new FormData(form)] as string[][]);

const store = (fields: string) => sessionStorage.setItem(DRAFT, JSON.stringify({ fields, address: location.href }));

function restore(form: HTMLFormElement, fields: URLSearchParams) {
  for (const input of form.querySelectorAll<HTMLInputElement>('input, textarea')) {
    if (['checkbox', 'radio'].includes(input.type)) input.checked = fields.getAll(input.name).includes(input.value);
    else input.value = fields.get(input.name) ?? '';
  }
  form.dispatchEvent(new Event('input'));
}

/** A link to a list, a run or a page fills the form in anew, unless the reader is only coming back to it. */
function isWanted(form: HTMLFormElement, fields: URLSearchParams, address: string, submitted: string | null) {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (address === location.href && (submitted === 'languages' || navigation?.type !== 'navigate')) return true;
  return 'untouched' in form.dataset && ['urls', 'test', 'name'].some((name) => fields.get(name));
}

export function keepDraft(form: HTMLFormElement | null): void {
  const submitted = sessionStorage.getItem(SUBMITTED);
  sessionStorage.removeItem(SUBMITTED);
  if (submitted === 'order') {
    // The answer to the form has its passwords masked.
    const answered = form ? String(fieldsOf(form)) : document.querySelector<HTMLElement>('[data-draft]')?.dataset.draft;
    if (answered) store(answered);
  }
  if (!form) return;

  const draft = JSON.parse(sessionStorage.getItem(DRAFT) ?? '{}');
  const fields = new URLSearchParams(draft.fields);
  // Away from a saved list, its name would be given to whatever is pasted next.
  if (fields.get('from') && draft.address !== location.href) fields.delete('name');
  if (submitted !== 'order' && isWanted(form, fields, draft.address, submitted)) restore(form, fields);
  form.addEventListener('input', () => store(String(fieldsOf(form))));
  addEventListener('submit', ({ target }) => {
    sessionStorage.setItem(SUBMITTED, (target as HTMLElement).id);
    store(String(fieldsOf(form)));
  });
}
