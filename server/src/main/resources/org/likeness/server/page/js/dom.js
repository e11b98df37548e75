// Elements are built from properties and text nodes, never from markup, so a name stays text.

export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function icon(name, className = '') {
  const create = (tag) => document.createElementNS('http://www.w3.org/2000/svg', tag);
  const svg = create('svg');
  svg.setAttribute('class', className);
  svg.ariaHidden = 'true';
  svg.appendChild(create('use')).setAttribute('href', `icons.svg#${name}`);
  return svg;
}

export function button(label, onclick, className = '') {
  return el('button', { type: 'button', className, onclick }, label);
}

/** An image of a blob. Its `decode()` fails for a format that the browser cannot show. */
export function picture(blob, alt = '') {
  const image = el('img', { src: URL.createObjectURL(blob), alt });
  image.onload = image.onerror = () => URL.revokeObjectURL(image.src);
  return image;
}

/** Wraps an action so that its failure shows in a notice, and an earlier one is cleared. */
export function reporting(notice, action) {
  return async (...args) => {
    notice.textContent = '';
    try {
      await action(...args);
    } catch (error) {
      if (error.name !== 'AbortError') notice.textContent = error.message;
    }
  };
}

/** Gives out signals. Each new one aborts the last, so a late answer never overwrites a newer. */
export function latest() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

/** Makes a parent hold `count` children. Those that stay keep their focus, and a click under way. */
export function resize(parent, count, create) {
  while (parent.children.length > count) parent.lastElementChild.remove();
  while (parent.children.length < count) parent.append(create());
  return [...parent.children];
}

/** Sets text only if it differs, or a screen reader would say it again for every frame. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
