import { el, icon, picture, resize, setText } from './dom.js';

/** Shows a photo or the camera, with a box around each face. */
export class Stage {
  #element;
  #empty;
  #frame;
  #boxes;

  /** Until there is something to show, the stage is one large button. */
  constructor(element, title, onclick) {
    this.#element = element;
    this.#empty = el('button', { type: 'button', className: 'empty', onclick },
      icon('photo', 'badge'), el('strong', {}, title), el('span', {}, 'Drop it here, or choose a file'));
    this.clear();
  }

  set busy(busy) {
    this.#element.ariaBusy = busy;
  }

  clear() {
    this.busy = false;
    this.#element.replaceChildren(this.#empty);
  }

  show(media, width, height) {
    this.#boxes = el('div');
    this.#frame = el('div', { className: 'frame' }, media, this.#boxes);
    if (width) this.#frame.style.setProperty('--shape', width / height);
    this.#element.replaceChildren(this.#frame);
  }

  /** Returns the image, or nothing for a format such as TIFF that only the server reads. */
  async showFile(file, signal) {
    const image = picture(file, 'The chosen photo');
    const shown = await image.decode().then(() => true, () => false);
    signal.throwIfAborted();
    const media = shown ? image : el('p', { className: 'hint' }, 'This browser cannot show the photo.');
    this.show(media, image.naturalWidth, image.naturalHeight);
    return shown ? image : undefined;
  }

  /** Each mark is { box, label, kind, title, onclick }, in a photo of this width and height. */
  mark({ width, height }, marks, mirrored = false) {
    this.#frame.style.setProperty('--shape', width / height);
    const elements = resize(this.#boxes, marks.length, () => el('button', { type: 'button' }, el('span')));
    marks.forEach(({ box, label = '', kind = '', title, onclick }, i) => {
      const low = box.y_max > 0.88 * height ? 'low' : '';
      Object.assign(elements[i], { className: `box ${kind} ${low}`, ariaLabel: title, disabled: !onclick, onclick });
      Object.assign(elements[i].style, {
        left: `${(100 * (mirrored ? width - box.x_max : box.x_min)) / width}%`,
        top: `${(100 * box.y_min) / height}%`,
        width: `${(100 * (box.x_max - box.x_min)) / width}%`,
        height: `${(100 * (box.y_max - box.y_min)) / height}%`,
      });
      setText(elements[i].firstChild, label);
    });
  }
}

/** Paints a face, with some room around it, on a square canvas. */
export function paintFace(canvas, image, box) {
  const side = 1.45 * Math.max(box.x_max - box.x_min, box.y_max - box.y_min);
  const left = (box.x_min + box.x_max - side) / 2;
  const top = (box.y_min + box.y_max - side) / 2;
  canvas.width = canvas.height = 224;
  if (image) canvas.getContext('2d').drawImage(image, left, top, side, side, 0, 0, 224, 224);
  return canvas;
}
