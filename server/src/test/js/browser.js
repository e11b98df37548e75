// Headless Chromium whose camera shows a sample photo, and the checks that every state must pass.

import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { address, sample } from './served.js';

export const DESKTOP = { viewport: { width: 1200, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
export const scratch = mkdtempSync(join(tmpdir(), 'likeness-page-'));

// One JPEG is a valid Motion JPEG film.
copyFileSync(sample('second-2'), join(scratch, 'camera.mjpeg'));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  chromiumSandbox: process.getuid?.() !== 0, // Chromium refuses its sandbox to root.
  args: [
    '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync', '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${join(scratch, 'camera.mjpeg')}`,
  ],
});

export async function quit() {
  await browser.close();
  rmSync(scratch, { recursive: true });
}

/** Opens the page. The test fails if it throws, breaks its policy, or calls any other address. */
export async function open(t, { url = address.href, ...device } = DESKTOP) {
  const context = await browser.newContext({ permissions: ['camera'], ...device });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on('filechooser', () => {}); // Intercepting from the start, or a quick press could outrun it.
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on('request', (request) => {
    const { origin, pathname, search } = new URL(request.url());
    if (origin !== address.origin || /key=/.test(pathname + search)) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/** Saves a screenshot, after checking that the state is accessible and fits the screen's width. */
export async function look(page, name) {
  await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ['wcag2a', 'wcag2aa'], preload: false }));
  assert.deepEqual(violations.map((v) => `${name}: ${v.id} in ${v.nodes[0].html}`), []);
  assert.ok(await page.evaluate((width) => document.documentElement.scrollWidth <= width, page.viewportSize().width), name);
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
export const shown = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export async function chooseFiles(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles(files);
}

/** Drags files or folders onto an element, through the browser's own input handling. */
export async function drop(page, selector, files) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    const data = { items: [], files, dragOperationsMask: 1 };
    await session.send('Input.dispatchDragEvent', { type, x: x + width / 2, y: y + height / 2, data });
  }
}

export function upload(name) {
  const form = new FormData();
  form.append('file', new Blob([readFileSync(sample(name))]));
  return form;
}
