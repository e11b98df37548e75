import * as api from './api.js';
import { askName, confirm } from './dialogs.js';
import { el } from './dom.js';
import { count, quoted } from './words.js';

const AT_ONCE = 3;
const FILE_NAMES = Symbol('each file names its person');

let running = false;

/** What there is to know about a photo that was enrolled. */
export function remarks({ lookalike, faces_found: found }) {
  return [
    ...(lookalike === null ? [] : [`Added, but it also matches ${quoted(lookalike)}.`]),
    ...(found > 1 ? [`It has ${found} faces: the one that stands out was added.`] : []),
  ];
}

/** Enrols files, and shows progress and the outcome in the report card. */
export async function enrolFiles(files, report) {
  if (files.length === 0) return;
  if (running) throw new Error('Photos are still being added. Wait for them, or stop that first.');
  running = true;
  try {
    const jobs = await named(files.filter(({ path }) => !/(^|\/)(\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i.test(path)));
    if (jobs) await send(jobs, report);
  } finally {
    running = false;
  }
}

/** The folder that holds a photo is its person. For loose files the user is asked. */
async function named(files) {
  if (files.length === 0) throw new Error('There are no photos among these files.');
  const jobs = files.map((entry) => ({ ...entry, name: entry.path.split('/').at(-2) }));
  const loose = jobs.filter((job) => !job.name);
  requireOneFolderEach(jobs.filter((job) => job.name));
  const folders = [...new Set(jobs.map((job) => job.name).filter(Boolean))].sort();
  if (folders.length > 0) {
    const some = folders.slice(0, 4).map(quoted).join(', ') + (folders.length > 4 ? ' and others' : '');
    const title = `Add ${count(jobs.length - loose.length, 'file')} of ${count(folders.length, 'person', 'people')}?`;
    if (!(await confirm({ title, text: `Each is named after its folder: ${some}.`, action: 'Add' }))) return undefined;
  }
  if (loose.length > 0) {
    const name = await askName({
      title: loose.length === 1 ? 'Who is in this photo?' : `Who is in these ${loose.length} photos?`,
      action: 'Add',
      other: { label: loose.length === 1 ? 'Use the file’s name' : 'Use the files’ names', value: FILE_NAMES },
    });
    if (!name) return undefined;
    for (const job of loose) job.name = name === FILE_NAMES ? job.path.replace(/\.[^.]*$/, '') : name;
  }
  return jobs;
}

/** Otherwise Ada/2019 and Alan/2019 would become one person. */
function requireOneFolderEach(jobs) {
  const folders = new Map();
  for (const { name, path } of jobs) {
    const person = name.trim().normalize().toLowerCase();
    const folder = path.slice(0, path.lastIndexOf('/'));
    if ((folders.get(person) ?? folder) !== folder) {
      throw new Error(`Nothing was added: ${folders.get(person)} and ${folder} would become one person. `
        + 'Put each person’s photos directly into a folder with their name.');
    }
    folders.set(person, folder);
  }
}

async function send(jobs, report) {
  const [title, action, progress, list] = ['h2', 'button', 'progress', 'ul'].map((tag) => report.querySelector(tag));
  const note = (job, text) => list.append(el('li', {}, el('strong', {}, job.path), ': ', text));
  const tally = { added: 0, known: 0, skipped: 0 };
  let started = 0;
  let stopped = false;

  async function work() {
    while (!stopped && started < jobs.length) {
      const job = jobs[started++];
      try {
        const enrolment = await api.enroll(job.name, job.file);
        tally[enrolment.added ? 'added' : 'known']++;
        remarks(enrolment).forEach((text) => note(job, text));
      } catch (error) {
        tally.skipped++;
        note(job, error.message);
        stopped ||= error.fatal;
      }
      progress.value++;
    }
  }

  title.textContent = `Adding ${count(jobs.length, 'photo')}…`;
  Object.assign(action, { textContent: 'Stop', onclick: () => (stopped = true) });
  Object.assign(progress, { hidden: false, max: jobs.length, value: 0 });
  list.replaceChildren();
  report.hidden = false;
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  const rest = { 'already there': tally.known, skipped: tally.skipped, 'not sent': jobs.length - started };
  title.textContent = [
    `Added ${count(tally.added, 'photo')}`,
    ...Object.entries(rest).filter(([, number]) => number > 0).map(([what, number]) => `${number} ${what}`),
  ].join(', ');
  progress.hidden = true;
  Object.assign(action, { textContent: 'Close', onclick: () => (report.hidden = true) });
}
