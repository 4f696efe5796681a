import { describe, expect, it } from 'vitest';
import { SMALL } from '../support/cli.js';
import { expectFees, expectSame, fee } from '../support/settling.js';
import { compareTwins, html } from '../support/twins.js';

const TEAS = ['Sencha', 'Matcha', 'Hojicha'];
const items = (make) => TEAS.map(make).join('');
const ON_CLICK = (action) =>
  `addEventListener('click', ({ target }) => { if (target.matches('.head')) { ${action} } });`;

describe('click', () => {
  const run = compareTwins(
    {
      nested: ({ pick }) =>
        html(
          items(
            (tea) =>
              `<div><button class="head">${tea}</button><div hidden><button class="head">Fee</button><p hidden>${tea} costs ${fee(pick)}</p></div></div>`,
          ),
          '',
          ON_CLICK('target.nextElementSibling.hidden = !target.nextElementSibling.hidden;'),
        ),
      exclusive: ({ pick }) =>
        html(
          items(
            (tea, i) =>
              `<div class="item ${i ? '' : 'open'}"><h3 class="head">${tea}</h3><div class="panel"><p>${tea} costs ${fee(pick)}</p></div></div>`,
          ),
          '.panel { max-height: 0; overflow: hidden; transition: max-height 0.4s } .open .panel { max-height: 200px }',
          ON_CLICK(
            `for (const item of document.querySelectorAll('.item')) item.classList.toggle('open', item === target.parentNode && !item.matches('.open'));`,
          ),
        ),
      radios: ({ pick }) =>
        html(
          items(
            (tea, i) =>
              `<div><input type="radio" name="tea" id="${tea}" ${i ? '' : 'checked'}><label class="head" for="${tea}">${tea}</label><div class="panel"><div>${tea} costs ${fee(pick)}</div></div></div>`,
          ),
          '.panel { display: grid; grid-template-rows: 0fr } .panel div { overflow: hidden } :checked ~ .panel { grid-template-rows: 1fr }',
        ),
      rendered: ({ pick }) =>
        html(
          '<main></main>',
          '',
          `let open;
          const render = () => { $('main').innerHTML = ${JSON.stringify(TEAS)}.map((tea) => '<div><h3>' + tea + '</h3><button class="head" name="' + tea + '">' +
            (tea === open ? 'Hide</button><p>' + tea + ' costs ${fee(pick)}</p>' : 'Show</button>') + '</div>').join(''); };
          render(); ${ON_CLICK('open = open === target.name ? undefined : target.name; render();')}`,
        ),
      details: ({ pick }) =>
        html(
          items(
            (tea) =>
              `<details name="tea"><summary class="head">${tea}</summary><details><summary>Fee</summary>${tea} costs ${fee(pick)}</details></details>`,
          ),
        ),
      technique: ({ pick }) =>
        html(
          items((tea) => `<div><h3 class="head">${tea}</h3><div class="panel">Picked in May</div></div>`),
          pick(
            '.panel { display: none } .open + .panel { display: block }',
            '.panel { max-height: 0; overflow: hidden; transition: 2s } .open + .panel { max-height: 99px }',
          ),
          ON_CLICK(`target.classList.toggle('open');`),
        ),
      links: {
        '': ({ pick }) =>
          html(
            `<a class="head" href="away">Plain</a> <a class="head" href="away" target="_blank">Tab</a> <a class="head" href="away" download>File</a>
            <form action="away"><button class="head">Send</button></form><button class="head" onclick="window.open('away')">Window</button>
            <button class="head" onclick="history.back()">Back</button><button class="head" onclick="location = 'away'">Script</button><p>Costs ${fee(pick)}</p>`,
          ),
        away: () => html('Away'),
      },
      routed: ({ pick }) =>
        html(
          '<a class="head" href="?page=2">Next</a> <button class="head" name="cart">Cart</button><main></main>',
          '',
          `const render = () => { $('main').textContent = location.href.endsWith('/') ? 'Costs ${fee(pick)}' : 'Elsewhere'; };
          render(); onpopstate = render;
          ${ON_CLICK(`event.preventDefault(); history.pushState(null, '', target.href ?? target.name); render();`)}`,
        ),
    },
    { args: ['--click', '.head', '--viewports', SMALL] },
  );

  it('opens accordions inside accordions', () => expectFees(run.page('nested'), 3));
  it('keeps open those that close each other, the one that starts open too', () =>
    expectFees(run.page('exclusive'), 3));
  it('opens those made of radio buttons', () => expectFees(run.page('radios'), 3));
  it('opens those that are rendered anew on each click', () => expectFees(run.page('rendered'), 3));
  it('leaves every <details> open', () => expectFees(run.page('details'), 3));
  it('finds no change between two ways to build one accordion', () => expectSame(run.page('technique')));
  it('follows no link, form or script to another page', () => {
    expectFees(run.page('links'), 1);
    expect(run.twins.servers.production.requests.filter(({ url }) => url.includes('away'))).toEqual([]);
  });
  it('stays on the page when a router takes the click', () => expectFees(run.page('routed'), 1));
});
