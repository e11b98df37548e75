// The ways in which files arrive. Each gives a list of { file, path }.

import { el } from './dom.js';

/** Opens the file chooser. `options` are properties of the input. */
export function choose(options = { accept: 'image/*' }) {
  return new Promise((resolve) => {
    const input = el('input', { type: 'file', ...options });
    input.onchange = input.oncancel = () =>
      resolve([...input.files].map((file) => ({ file, path: file.webkitRelativePath || file.name })));
    input.click();
  });
}

/** Calls `receive` with a promise of the files that are dropped on an element, folders included. */
export function acceptDrops(element, receive) {
  element.addEventListener('dragover', () => element.classList.add('dropping'));
  element.addEventListener('dragleave', () => element.classList.remove('dropping'));
  element.addEventListener('drop', (event) => {
    element.classList.remove('dropping');
    // The items are gone once this handler returns, so all are taken before any is awaited.
    const items = [...event.dataTransfer.items].filter((item) => item.kind === 'file');
    const lists = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      const file = item.getAsFile();
      return entry?.isDirectory ? walk(entry) : [{ file, path: file.name }];
    });
    if (lists.length > 0) receive(Promise.all(lists).then((all) => all.flat()));
  });
}

async function walk(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = entry.createReader();
  const found = [];
  for (;;) {
    // A reader gives a folder's entries in batches, and an empty one at the end.
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(walk))));
  }
}
