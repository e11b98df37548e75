import * as api from './api.js';
import { openCamera } from './camera.js';
import { askName } from './dialogs.js';
import { button, el, latest, pause, reporting, resize, setText } from './dom.js';
import { acceptDrops, choose } from './files.js';
import { paintFace, Stage } from './stage.js';
import { count } from './words.js';

const FRAME_MILLISECONDS = 100;

const view = document.querySelector('#identify-view');
const part = (selector) => view.querySelector(selector);
const guarded = (action) => reporting(part('.notice'), action);
const next = latest();
let nobodyEnrolled = false;
let facing; // Of the running camera.
let lastFile;

const open = guarded(async (chosen) => {
  const [first] = await chosen;
  if (first) await showPhoto(first.file);
});
const stage = new Stage(part('.stage'), 'A photo of one or more people', () => open(choose()));

function reset() {
  facing = lastFile = undefined;
  stage.clear();
  part('.camera span').textContent = 'Use the camera';
  part('.flip').hidden = true;
  list('No photo yet', [], 'The faces that are found will be listed here.');
  return next();
}

/** Runs one photo or one camera session. A failure leaves the view empty, with no stale names. */
async function session(run) {
  const signal = reset();
  stage.busy = true;
  list('Looking…', [], '');
  try {
    await run(signal);
  } catch (error) {
    if (signal.aborted) return;
    reset();
    throw error;
  }
}

const showPhoto = (file) =>
  session(async (signal) => {
    const image = await stage.showFile(file, signal);
    render({ file, image }, await api.identify(file, signal));
    lastFile = file;
  });

const watch = (direction) =>
  session(async (signal) => {
    facing = direction;
    part('.camera span').textContent = 'Stop the camera';
    const camera = await openCamera(signal, direction);
    part('.flip').hidden = !camera.canFlip;
    stage.show(camera.video, camera.video.videoWidth, camera.video.videoHeight);
    while (!signal.aborted) {
      const paced = pause(FRAME_MILLISECONDS);
      if (!document.hidden) {
        const frame = await camera.frame();
        render(frame, await api.identify(frame.file, signal), camera.mirrored);
      }
      await paced;
    }
  });

function render(source, answer, mirrored = false) {
  const faces = answer.faces
    .map((face, place) => ({
      ...face,
      image: source.image,
      label: face.person ?? 'unknown',
      kind: face.person === null ? 'unknown' : '',
      onclick: face.person === null && face.usable ? guarded(() => name(source, face, place)) : null,
    }))
    .sort((a, b) => (a.box.x_min - b.box.x_min) * (mirrored ? -1 : 1));
  stage.busy = false;
  stage.mark(answer, faces, mirrored);
  if (faces.length === 0) {
    list('No face found', [], 'A face must be upright, turned to the camera, and not too small.');
  } else {
    list(count(faces.length, 'face'), faces, '');
  }
}

function list(title, faces, hint) {
  setText(part('.found h2'), title);
  setText(part('.found > .hint'), nobodyEnrolled && !hint && faces.length > 0
    ? 'Nobody has been added yet. Name a face here, or add photos under People.' : hint);
  resize(part('.found ul'), faces.length, row).forEach((item, i) => {
    const face = faces[i];
    item.className = face.kind;
    paintFace(item.querySelector('canvas'), face.image, face.box);
    setText(item.querySelector('.name'), face.label);
    setText(item.querySelector('.hint'), detail(face));
    Object.assign(item.querySelector('button'), { hidden: !face.onclick, onclick: face.onclick });
  });
}

function row() {
  return el('li', {},
    el('canvas', { className: 'portrait' }),
    el('div', {}, el('strong', { className: 'name' }), el('p', { className: 'hint' })),
    button('Name'));
}

function detail(face) {
  if (face.person !== null) return `${face.similarity >= 0.9 ? 'Strong match' : 'Match'}, similarity ${(Math.floor(100 * face.similarity) / 100).toFixed(2)}`;
  return face.usable ? 'Matches nobody' : 'Too small or blurred to judge';
}

async function name(source, face, place) {
  const added = await askName({
    title: 'Who is this?',
    content: [paintFace(el('canvas', { className: 'portrait' }), source.image, face.box)],
    action: 'Save',
    use: (person) => api.enroll(person, source.file, place),
  });
  if (added) await refresh();
}

async function refresh() {
  nobodyEnrolled = (await api.people({ limit: 0 })).total === 0;
  if (lastFile) await showPhoto(lastFile);
}

part('.choose').onclick = () => open(choose());
part('.camera').onclick = guarded(() => (facing ? reset() : watch('user')));
part('.flip').onclick = guarded(() => watch(facing === 'user' ? 'environment' : 'user'));
acceptDrops(view, open);
reset();

export const enter = guarded(refresh);

export function leave() {
  if (facing) reset();
}
