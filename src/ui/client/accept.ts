export function watchSelection(form: HTMLFormElement): void {
  const boxes = [...form.querySelectorAll<HTMLInputElement>('[name=finding]')];
  const all = form.querySelector('#all') as HTMLInputElement;
  const button = form.querySelector('button') as HTMLButtonElement;
  function show() {
    const { length } = boxes.filter((box) => box.checked);
    all.checked = length === boxes.length;
    all.indeterminate = length > 0 && !all.checked;
    button.disabled = length === 0;
  }
  (all.parentElement as HTMLElement).hidden = boxes.length < 2;
  all.addEventListener('change', () => {
    for (const box of boxes) box.checked = all.checked;
  });
  form.addEventListener('change', show);
  // The browser restores the ticks after the script has run.
  addEventListener('pageshow', show);
  show();
}
