import * as api from './api.js';
import { el, latest, reporting } from './dom.js';
import { enrolFiles } from './enrol.js';
import { acceptDrops, choose } from './files.js';
import { openPerson, portrait } from './person.js';
import { takeSnapshots } from './snapshots.js';
import { count, quoted } from './words.js';

const PAGE = 60;

const view = document.querySelector('#people-view');
const part = (selector) => view.querySelector(selector);
const guarded = (action) => reporting(part('.notice'), action);
const grid = part('.grid');
const search = part('.search input');
const next = latest();

/** Shows the people from `offset` on, after those before it. */
async function load(offset = 0) {
  const signal = next();
  grid.ariaBusy = grid.children.length === 0;
  const { people, total } = await api
    .people({ search: search.value, offset, limit: PAGE }, signal)
    .finally(() => (grid.ariaBusy = false));
  if (offset === 0) grid.replaceChildren();
  grid.append(...people.map(card));
  const searching = search.value.trim() !== '';
  part('.total').textContent = count(total, 'person', 'people');
  part('.search').hidden = total === 0 && !searching;
  part('.more').hidden = grid.children.length >= total;
  part('.empty').hidden = total > 0;
  part('.empty h2').textContent = searching ? `No name holds ${quoted(search.value)}` : 'Nobody here yet';
  part('.empty p').textContent = searching
    ? 'Try a shorter part of the name.'
    : 'Add a few photos of each person. Different days and lights work best.';
}

function card(person) {
  const onclick = guarded(async () => {
    if (!(await openPerson(person))) return;
    await load();
    (search.checkVisibility() ? search : part('.choose')).focus();
  });
  return el('li', {},
    el('button', { type: 'button', title: person.name, onclick },
      portrait(person.image_id),
      el('span', { className: 'name' }, person.name),
      el('span', { className: 'hint' }, count(person.photos, 'photo'))));
}

const add = guarded(async (files) => {
  await enrolFiles(await files, part('.report'));
  await load();
});

search.oninput = guarded(() => load());
part('.more').onclick = guarded(() => load(grid.children.length));
part('.choose').onclick = () => add(choose({ accept: 'image/*', multiple: true }));
part('.folder').onclick = () => add(choose({ webkitdirectory: true }));
part('.camera').onclick = guarded(() => takeSnapshots().then(() => load()));
acceptDrops(view, add);

export const enter = guarded(() => load());
