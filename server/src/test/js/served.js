// The server that ClientsTest has started, and the sample photos.

import { fileURLToPath } from 'node:url';

export const address = new URL(process.env.LIKENESS_ADDRESS);
export const key = new URLSearchParams(address.hash.slice(1)).get('key');
export const sample = (name) => fileURLToPath(new URL(`../../../../samples/${name}.jpg`, import.meta.url));

export async function call(method, path, body) {
  const response = await fetch(`${address.origin}/api/v1/${path}`, { method, body, headers: { 'x-api-key': key } });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
