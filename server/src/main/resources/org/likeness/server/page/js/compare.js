import * as api from './api.js';
import { el, icon, latest, picture, reporting } from './dom.js';
import { acceptDrops, choose } from './files.js';
import { Stage } from './stage.js';
import { odds } from './words.js';

const VERDICTS = {
  same: ['Same person', ''],
  unsure: ['Unsure', 'Too unlike for a match, too alike to rule one out. Try another photo. '],
  different: ['Different people', ''],
};

const view = document.querySelector('#compare-view');
const outcome = view.querySelector('.outcome');
const nextComparison = latest();

/** One of the two photos. `chosen` is { file, face } once it has a face to compare. */
class Side {
  chosen;
  #next = latest();
  #stage;
  #hint;
  #change;

  constructor(element, title) {
    const pick = () => receive(this, choose());
    this.#stage = new Stage(element.querySelector('.stage'), title, pick);
    this.#hint = element.querySelector('.hint');
    this.#change = Object.assign(element.querySelector('.row button'), { onclick: pick });
    acceptDrops(element, (files) => receive(this, files));
  }

  async open(file) {
    const signal = this.#next();
    this.#choose(undefined);
    this.#say('Looking…');
    this.#change.hidden = false;
    this.#stage.busy = true;
    try {
      await this.#stage.showFile(file, signal);
      const answer = await api.identify(file, signal);
      if (answer.faces.length === 0) throw new Error('No face was found. Try another photo.');
      this.#say(answer.faces.length > 1 ? `${answer.faces.length} faces. Press another to compare that one.` : '1 face');
      this.#select(file, answer, 0);
    } catch (error) {
      if (signal.aborted) return;
      this.#say(error.message, true);
    }
    this.#stage.busy = false;
  }

  #select(file, answer, face) {
    const several = answer.faces.length > 1;
    this.#stage.mark(answer, answer.faces.map(({ box }, place) => ({
      box,
      kind: place === face ? '' : 'other',
      label: several && place === face ? 'compared' : '',
      title: `Face ${place + 1}${place === face ? ', compared' : ''}`,
      onclick: several ? () => this.#select(file, answer, place) : null,
    })));
    this.#choose({ file, face });
  }

  #choose(chosen) {
    this.chosen = chosen;
    compare();
  }

  #say(text, failed = false) {
    this.#hint.textContent = text;
    this.#hint.classList.toggle('error', failed);
  }
}

const sides = [...view.querySelectorAll('.side')].map((element, i) => new Side(element, ['First photo', 'Second photo'][i]));

/** Two files at once fill both sides. */
async function receive(side, pending) {
  const files = await pending;
  (files.length > 1 ? sides : [side]).forEach((target, i) => files[i] && target.open(files[i].file));
}

const compare = reporting(view.querySelector('.notice'), async () => {
  const signal = nextComparison();
  const [a, b] = sides.map((side) => side.chosen);
  outcome.replaceChildren();
  outcome.ariaBusy = Boolean(a && b);
  if (!a || !b) return;
  // The verdict comes first, since its picture takes a hundred times the work.
  const waiting = el('figure', { ariaBusy: true }, el('figcaption', {}, 'What drove the score'));
  try {
    outcome.append(el('div', { className: 'card' }, verdictOf(await api.compare(a, b, false, signal)), waiting));
    outcome.ariaBusy = false;
    waiting.append(pictureOf(await api.compare(a, b, true, signal)));
  } finally {
    waiting.ariaBusy = false;
    if (!signal.aborted) outcome.ariaBusy = false;
  }
});

function verdictOf({ verdict, fmr, extrapolated }) {
  const [title, advice] = VERDICTS[verdict];
  const chance = `Among pairs of strangers, ${odds(fmr)} look this alike${extrapolated ? ' (an estimate)' : ''}.`;
  return el('div', { className: `verdict ${verdict}` },
    icon(verdict, 'badge'),
    el('div', {}, el('h2', {}, title), el('p', {}, advice + chance)));
}

function pictureOf({ explanation }) {
  const bytes = Uint8Array.from(atob(explanation), (letter) => letter.charCodeAt(0));
  return picture(new Blob([bytes], { type: 'image/png' }), 'Both faces, marked with the regions that speak for and against a match');
}
