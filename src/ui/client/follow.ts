// While a run is under way, keeps the parts marked `data-live` as the server has them.
const EVERY_MS = 600;

const phaseOf = (page: Document) => page.querySelector<HTMLElement>('[data-phase]')?.dataset.phase;

async function fetchPage(path: string): Promise<Document | undefined> {
  try {
    return new DOMParser().parseFromString(await (await fetch(path)).text(), 'text/html');
  } catch {
    return undefined;
  }
}

export async function follow(): Promise<void> {
  const path = document.querySelector<HTMLElement>('[data-follow]')?.dataset.follow;
  if (!path) return;
  await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
  const fresh = await fetchPage(path);
  (document.getElementById('offline') as HTMLElement).hidden = fresh !== undefined;
  if (fresh && phaseOf(fresh) !== phaseOf(document)) return location.replace(path);
  for (const part of fresh?.querySelectorAll<HTMLElement>('[data-live]') ?? []) {
    const shown = document.getElementById(part.id);
    if (!shown) continue;
    // Left alone, a part keeps the focus that is in it.
    if (shown.innerHTML !== part.innerHTML) shown.replaceChildren(...part.childNodes);
    if (!part.dataset.follow) delete shown.dataset.follow;
  }
  void follow();
}
