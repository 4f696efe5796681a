// The same markup under each Bulma. The orders page uses tiles, which 1.0 dropped.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { each, ORDERS, PLANS, writePages } from './parts.mjs';

export const title = 'Bulma 0.9.4 → 1.0.2';

export const packages = { production: { bulma: '0.9.4' }, test: { bulma: '1.0.2' } };

const framed = (main) => `
<nav class="navbar is-light">
  <div class="navbar-brand"><a class="navbar-item has-text-weight-bold" href="/index.html">Parcelwise</a></div>
  <div class="navbar-menu">
    <div class="navbar-start"><a class="navbar-item" href="/orders.html">Orders</a><a class="navbar-item" href="/account.html">Account</a></div>
    <div class="navbar-end"><div class="navbar-item"><a class="button is-primary" href="/account.html">Sign up</a></div></div>
  </div>
</nav>
${main}
<footer class="footer"><p class="has-text-centered">Made in Leeds since 2019. <a href="/index.html">Terms</a></p></footer>`;

const plan = ({ name, price, about }) => `<div class="column"><div class="card">
  <div class="card-content"><p class="title is-4">${name}</p><p class="subtitle is-6">${price} a month</p><p>${about}</p></div>
  <div class="card-footer"><a class="card-footer-item" href="/account.html">Choose ${name}</a></div>
</div></div>`;

const tile = ([label, figure]) =>
  `<div class="tile is-parent"><div class="tile is-child box"><p class="heading">${label}</p><p class="title">${figure}</p></div></div>`;

const row = ({ id, customer, total, paid }) =>
  `<tr><td>${id}</td><td>${customer}</td><td>${total}</td><td><span class="tag ${paid ? 'is-success' : 'is-warning'}">${paid ? 'Paid' : 'Due'}</span></td></tr>`;

const bodies = {
  '/index.html': framed(`<section class="hero is-link"><div class="hero-body">
  <h1 class="title">Ship every order today</h1><p class="subtitle">Labels, tracking and returns in one place.</p>
</div></section>
<section class="section"><div class="container"><div class="columns">${each(PLANS, plan)}</div></div></section>`),
  '/orders.html': framed(`<section class="section"><div class="container">
  <div class="tabs"><ul><li class="is-active"><a href="/orders.html">Open</a></li><li><a href="/orders.html?shipped">Shipped</a></li></ul></div>
  <div class="tile is-ancestor">${each(Object.entries({ Orders: 214, Shipped: 187, Returns: 6 }), tile)}</div>
  <table class="table is-striped is-fullwidth">
    <thead><tr><th>Order</th><th>Customer</th><th>Total</th><th>Status</th></tr></thead>
    <tbody>${each(ORDERS, row)}</tbody>
  </table>
</div></section>`),
  '/account.html': framed(`<section class="section"><div class="columns is-centered"><form class="column is-half">
  <h1 class="title is-3">Your account</h1>
  <div class="notification is-info is-light">Your trial ends in 9 days.</div>
  <div class="field"><label class="label" for="shop">Shop</label><input class="input" id="shop" placeholder="The name on your labels"></div>
  <div class="field"><label class="label" for="mail">Email</label><input class="input is-danger" id="mail" value="mina@"><p class="help is-danger">This address is incomplete.</p></div>
  <div class="field"><div class="select"><select aria-label="Carrier"><option>Standard post</option></select></div></div>
  <div class="buttons"><button class="button is-link">Save</button><button class="button">Cancel</button></div>
</form></div></section>`),
};

export const pages = Object.keys(bodies);

export function build({ home, root }) {
  cpSync(join(home, 'node_modules/bulma/css/bulma.css'), join(root, 'css/styles.css'));
  writePages(root, bodies);
}
