import * as api from './api.js';
import { askName, confirm, openDialog } from './dialogs.js';
import { button, el, icon, picture, reporting } from './dom.js';
import { count, quoted } from './words.js';

const PHOTOS_AT_ONCE = 60;

/** A stored face. It is fetched, since an image's own request could not carry the key. */
export function portrait(id) {
  const element = el('span', { className: 'portrait' }, icon('person'));
  if (id) {
    api.photo(id).then(
      (blob) => blob.size > 0 && element.replaceChildren(picture(blob)),
      () => {}, // The outline stays.
    );
  }
  return element;
}

/** Shows one person, and resolves to whether anything was changed. */
export async function openPerson({ name }) {
  const total = el('p', { className: 'hint', role: 'status' });
  const photos = el('ul', { className: 'photos' });
  const guarded = (action) => () => reporting(dialog.notice, action)();
  let shown = PHOTOS_AT_ONCE;
  let changed = false;

  async function load() {
    const page = await api.photosOf(name, shown);
    total.textContent = count(page.total_elements, 'photo');
    more.hidden = page.total_elements <= shown;
    photos.replaceChildren(...page.faces.map(({ image_id: id }, i) => {
      const remove = button(icon('close'), guarded(() => deletePhoto(id)));
      return el('li', {}, portrait(id), Object.assign(remove, { ariaLabel: `Delete photo ${i + 1}` }));
    }));
  }

  async function deletePhoto(id) {
    const text = 'It is erased for good. The person and their other photos stay.';
    if (!(await confirm({ title: 'Delete this photo?', text, action: 'Delete', danger: true }))) return;
    await api.deletePhoto(id);
    changed = true;
    done.focus();
    await load();
  }

  const finishing = (change) => guarded(async () => {
    if (!(await change(name))) return;
    changed = true;
    dialog.close();
  });

  const more = button('Show more', guarded(() => {
    shown += PHOTOS_AT_ONCE;
    return load();
  }), 'more');
  const done = el('button', { className: 'primary', autofocus: true }, 'Done');
  await load();
  const dialog = openDialog({
    title: name,
    className: 'wide',
    content: [total, photos, more],
    buttons: [button('Delete', finishing(deletePerson), 'danger'), button('Rename or merge', finishing(rename)), done],
    submit: () => dialog.close(),
  });
  await dialog.closed;
  return changed;
}

async function deletePerson(name) {
  const text = 'Their name and all of their photos are erased for good.';
  const wanted = await confirm({ title: `Delete ${quoted(name)}?`, text, action: 'Delete', danger: true });
  return wanted && api.deletePerson(name);
}

function rename(name) {
  return askName({
    title: 'Rename or merge',
    content: [el('p', { className: 'hint' }, 'Give another person’s name to merge the two.')],
    value: name,
    action: 'Save',
    use: (to) =>
      api.rename(name, to, false).catch(async (error) => {
        if (error.code !== api.CODES.nameTaken) throw error;
        const text = `The photos of ${quoted(name)} move to ${quoted(to)}. This cannot be undone.`;
        return (await confirm({ title: 'Merge two people?', text, action: 'Merge' })) && api.rename(name, to, true);
      }),
  });
}
