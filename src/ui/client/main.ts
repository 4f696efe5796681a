// The pages are plain forms. This adds what only a script can.
import { watchSelection } from './accept.ts';
import { keepDraft } from './draft.ts';
import { follow } from './follow.ts';
import { watchOrder } from './order.ts';

const order = document.querySelector<HTMLFormElement>('#order');
if (order) watchOrder(order);

const accept = document.querySelector<HTMLFormElement>('#accept');
if (accept) watchSelection(accept);

void follow();

addEventListener('submit', (event) => {
  const { question } = (event.target as HTMLElement).dataset;
  if (question && !confirm(question)) event.preventDefault();
});

// A site that opens this page while Enter is held down must not get a run for it.
addEventListener('keydown', (event) => {
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (event.repeat && isOnButton && ['Enter', ' '].includes(event.key)) event.preventDefault();
});

document.querySelector('.bookmarklet')?.addEventListener('click', (event) => event.preventDefault());

// Last, since it throws where the browser blocks storage.
keepDraft(order);
