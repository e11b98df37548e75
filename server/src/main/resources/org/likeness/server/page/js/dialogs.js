import * as api from './api.js';
import { button, el, latest, reporting } from './dom.js';

let opened = 0;

/**
 * Opens a modal form. `closed` gives what `close` was called with, or nothing if it was dismissed.
 * `submit` runs on Enter or the primary button, and its failure shows in the dialog.
 */
export function openDialog({ title, content, buttons, submit, className = '' }) {
  const heading = el('h2', { id: `dialog-${++opened}` }, title);
  const notice = el('p', { className: 'notice error', role: 'alert' });
  const form = el('form', {}, heading, ...content, notice, el('div', { className: 'actions' }, ...buttons));
  const dialog = el('dialog', { className }, form);
  dialog.setAttribute('aria-labelledby', heading.id);
  let result;
  const close = (value) => {
    result = value;
    dialog.close();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy === 'true') return;
    form.ariaBusy = true;
    await reporting(notice, submit)();
    form.ariaBusy = false;
  };
  const closed = new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(result);
    };
  });
  document.body.appendChild(dialog).showModal();
  return { close, closed, notice };
}

/** Asks before an action, and resolves to true if it is wanted. Cancel has the focus. */
export function confirm({ title, text, action, danger = false }) {
  const dialog = openDialog({
    title,
    content: [el('p', {}, text)],
    buttons: [
      button('Cancel', () => dialog.close()),
      el('button', { className: danger ? 'primary danger' : 'primary' }, action),
    ],
    submit: () => dialog.close(true),
  });
  return dialog.closed;
}

/** A field for a name, which suggests the people who are there already. */
export function nameField(value = '') {
  const list = el('datalist', { id: `names-${++opened}` });
  const input = el('input', { value, required: true, pattern: '.*\\S.*', autocomplete: 'off', autofocus: true, dir: 'auto' });
  input.setAttribute('list', list.id);
  const next = latest();
  input.oninput = () =>
    api.people({ search: input.value, limit: 8 }, next()).then(
      ({ people }) => list.replaceChildren(...people.map(({ name }) => el('option', { value: name }))),
      () => {}, // The form works without suggestions.
    );
  return { element: el('div', {}, el('label', {}, 'Name', input), list), input };
}

/**
 * Asks for a name, and resolves to what `use(name)` gives. While that is nothing, or fails, the
 * dialog stays. `other` is a further button, { label, value }.
 */
export function askName({ title, content = [], value, action, other, use = (name) => name }) {
  const field = nameField(value);
  const dialog = openDialog({
    title,
    content: [...content, field.element],
    buttons: [
      button('Cancel', () => dialog.close()),
      ...(other ? [button(other.label, () => dialog.close(other.value))] : []),
      el('button', { className: 'primary' }, action),
    ],
    async submit() {
      const result = await use(field.input.value.trim());
      if (result) dialog.close(result);
    },
  });
  field.input.select();
  return dialog.closed;
}
