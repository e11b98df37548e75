import { pause } from './dom.js';

export const CODES = { unknownKey: 10, noFace: 28, severalFaces: 31, nameTaken: 43 };
const LARGEST_FILE = 25_000_000;
const RETRIES = 5;

/** The key lasts as long as the tab, and is never part of an address that is sent. */
export const key = {
  get: () => sessionStorage.getItem('key'),
  set: (value) => sessionStorage.setItem('key', value),
  forget: () => sessionStorage.removeItem('key'),
};

function form(files) {
  const body = new FormData();
  for (const [name, file] of Object.entries(files)) {
    if (file.size > LARGEST_FILE) throw new Error('The file is over the limit of 25 MB.');
    body.append(name, file, 'photo');
  }
  return body;
}

async function send(method, path, { query = {}, json, files, signal } = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const address = `api/v1/${path}?${new URLSearchParams(given)}`;
  const body = files ? form(files) : JSON.stringify(json);
  const headers = { 'x-api-key': key.get(), ...(json && { 'content-type': 'application/json' }) };
  for (let attempt = 0; ; attempt++) {
    const response = await fetch(address, { method, headers, body, signal }).catch((cause) => {
      signal?.throwIfAborted();
      throw Object.assign(new Error('The server does not answer. Is it still running?', { cause }), { fatal: true });
    });
    if (response.ok) return response;
    if (response.status !== 503 || attempt === RETRIES) throw await refusal(response);
    await pause(1000 * (Number(response.headers.get('retry-after')) || 1));
  }
}

async function refusal(response) {
  const { code, message = `The server answered with status ${response.status}.` } =
    await response.json().catch(() => ({}));
  if (code === CODES.unknownKey) dispatchEvent(new Event('wrong-key'));
  return Object.assign(new Error(message), { code, fatal: code === CODES.unknownKey });
}

async function call(method, path, options) {
  const answer = await (await send(method, path, options)).json();
  options?.signal?.throwIfAborted();
  return answer;
}

export const identify = (file, signal) => call('POST', 'likeness/identify', { files: { file }, signal });
export const enroll = (name, file, face) => call('POST', 'likeness/enroll', { query: { name, face }, files: { file } });
export const people = (query, signal) => call('GET', 'likeness/people', { query, signal });
export const rename = (name, to, merge) => call('POST', 'likeness/people/rename', { json: { name, to, merge } });
export const deletePerson = (name) => call('POST', 'likeness/people/delete', { json: { name } });
export const photosOf = (subject, size) => call('GET', 'recognition/faces', { query: { subject, size } });
export const deletePhoto = (id) => call('DELETE', `recognition/faces/${id}`);
export const photo = async (id) => (await send('GET', `recognition/faces/${id}/img`)).blob();

export const compare = (a, b, explain, signal) =>
  call('POST', 'likeness/compare', {
    query: { a_face: a.face, b_face: b.face, explain },
    files: { a: a.file, b: b.file },
    signal,
  });
