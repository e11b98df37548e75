import * as api from './api.js';
import * as compare from './compare.js';
import * as identify from './identify.js';
import * as people from './people.js';

const VIEWS = { identify, people, compare };
const unlock = document.querySelector('#unlock-view form');
let current;

/** The key comes in the fragment, and is taken out of the address bar and the history at once. */
function takeKey() {
  const given = new URLSearchParams(location.hash.slice(1)).get('key');
  if (given === null) return;
  api.key.set(given);
  history.replaceState(null, '', location.pathname);
}

function route() {
  takeKey();
  const wanted = location.hash.slice(1);
  const name = !api.key.get() ? 'unlock' : Object.hasOwn(VIEWS, wanted) ? wanted : 'identify';
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  for (const section of document.querySelectorAll('main > section')) section.hidden = section.id !== `${name}-view`;
  for (const link of document.querySelectorAll('nav a')) link.ariaCurrent = link.hash === `#${name}` ? 'page' : null;
  document.querySelector('nav').hidden = name === 'unlock';
  document.title = `${document.querySelector(`#${name}-view h1`).textContent} · Likeness`;
  current?.leave?.();
  current = VIEWS[name];
  current?.enter?.();
  if (name === 'unlock') unlock.key.focus();
}

function refuseKey() {
  api.key.forget();
  unlock.querySelector('.notice').textContent = 'That is not this server’s key.';
  route();
}

unlock.onsubmit = (event) => {
  event.preventDefault();
  const given = unlock.key.value.trim();
  unlock.reset();
  if (!/^[!-~]+$/.test(given)) return refuseKey();
  api.key.set(given);
  return route();
};

addEventListener('wrong-key', refuseKey);
addEventListener('hashchange', route);
// Otherwise a photo that is dropped beside its target would replace the page.
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => event.preventDefault());
route();
