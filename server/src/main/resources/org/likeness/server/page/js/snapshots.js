import * as api from './api.js';
import { openCamera } from './camera.js';
import { nameField, openDialog } from './dialogs.js';
import { button, el } from './dom.js';
import { remarks } from './enrol.js';
import { portrait } from './person.js';

/** Enrols someone from the camera, one photo for each press. */
export async function takeSnapshots() {
  const running = new AbortController();
  try {
    const camera = await openCamera(running.signal);
    const frame = el('div', { className: 'frame' }, camera.video);
    frame.style.setProperty('--shape', camera.video.videoWidth / camera.video.videoHeight);
    frame.style.setProperty('--tallest', '38vh');
    const field = nameField();
    const taken = el('ul', { className: 'photos' });
    const status = el('p', { className: 'hint', role: 'status' }, 'Take a few photos, turning your head a little in between.');
    const dialog = openDialog({
      title: 'Add from the camera',
      className: 'wide',
      content: [el('div', { className: 'stage' }, frame), field.element, status, taken],
      buttons: [button('Done', () => dialog.close()), el('button', { className: 'primary' }, 'Take a photo')],
      async submit() {
        const enrolment = await api.enroll(field.input.value, (await camera.frame()).file);
        if (enrolment.added) taken.append(el('li', {}, portrait(enrolment.image_id)));
        status.textContent = remarks(enrolment).join(' ') || (enrolment.added ? 'Added.' : 'This photo is there already.');
      },
    });
    // Playback pauses while a video is outside the document.
    await Promise.all([camera.video.play(), dialog.closed]);
  } finally {
    running.abort();
  }
}
