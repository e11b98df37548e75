import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, beforeEach, test } from 'node:test';
import { chooseFiles, DESKTOP, drop, look, open, PHONE, press, quit, scratch, shown, upload } from './browser.js';
import { address, call, key, sample } from './served.js';

const enrol = (name, photo) => call('POST', `recognition/faces?subject=${encodeURIComponent(name)}`, upload(photo));
const people = async () => (await call('GET', 'likeness/people')).people.map(({ name, photos }) => [name, photos]);
// The view changes a moment after the click, and two views have buttons of one name.
const visit = async (page, view) => {
  await page.getByRole('link', { name: view }).click();
  await page.locator(`#${view.toLowerCase()}-view`).waitFor();
};
const names = (page) => page.locator('.found .name').allTextContents();
const TEXT_FILE = { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('no photo') };
const BLANK = { name: 'blank.pgm', mimeType: 'image/x-portable-graymap', buffer: Buffer.from(`P5 64 48 255\n${'x'.repeat(3072)}`) };

beforeEach(() => call('DELETE', 'recognition/subjects'));
after(quit);

test('without the key it asks for one, and everything works by keyboard', async (t) => {
  const page = await open(t, { ...DESKTOP, url: address.origin });
  const tabTo = async (name) => {
    for (let i = 0; i < 30; i++) {
      await page.keyboard.press('Tab');
      if (await page.evaluate((text) => document.activeElement.matches('a, button') && document.activeElement.textContent.startsWith(text), name)) return;
    }
    assert.fail(`Tab never reaches ${name}`);
  };
  await page.keyboard.type('wrong\n');
  await shown(page, 'not this server’s key');
  await look(page, 'unlock');
  await page.keyboard.type(`${key}\n`);
  await shown(page, 'No photo yet');
  await look(page, 'identify-empty');

  await tabTo('Choose a photo');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('Enter')]);
  await chooser.setFiles(sample('first-1'));
  await shown(page, 'Nobody has been added yet');
  await tabTo('Name');
  await page.keyboard.press('Enter');
  await shown(page, 'Who is this?');
  await look(page, 'identify-naming');
  await page.keyboard.type('Ada\n');
  await shown(page, 'Ada');
  assert.deepEqual(await people(), [['Ada', 1]]);
});

test('identify names those it knows, and a stranger can be named on the spot', async (t) => {
  for (const [name, person] of [['Ada', 'first'], ['Alan', 'second'], ['Grace', 'fourth']]) {
    for (const shot of [1, 2, 3]) await enrol(name, `${person}-${shot}`);
  }
  const page = await open(t);
  assert.equal(page.url(), `${address.origin}/`, 'the key leaves the address bar');
  await drop(page, '#identify-view .stage', [sample('group')]);
  await shown(page, '4 faces');
  assert.deepEqual(await names(page), ['Ada', 'Alan', 'unknown', 'Grace']);
  await look(page, 'identify');

  await page.locator('.box.unknown').click();
  await page.getByLabel('Name', { exact: true }).fill('Mark');
  await press(page, 'Save');
  await shown(page, 'Mark');
  assert.deepEqual(await names(page), ['Ada', 'Alan', 'Mark', 'Grace']);
});

test('identify has busy and error states', async (t) => {
  const page = await open(t);
  await chooseFiles(page, 'Choose a photo', BLANK);
  await shown(page, 'No face found');
  await look(page, 'identify-no-face');
  await chooseFiles(page, 'Choose a photo', TEXT_FILE);
  await shown(page, 'it is not a JPEG');
  await look(page, 'identify-error');

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/identify?*', (route) => held.then(() => route.fulfill({ status: 503, headers: { 'retry-after': '0.01' } })), { times: 1 });
  await chooseFiles(page, 'Choose a photo', sample('group'));
  await page.locator('[aria-busy=true] img').waitFor();
  await look(page, 'identify-busy');
  release();
  await shown(page, '4 faces');

  await page.route('**/identify?*', (route) => route.abort());
  await chooseFiles(page, 'Choose a photo', sample('first-1'));
  await shown(page, 'The server does not answer');
  assert.deepEqual(await names(page), []);
});

test('the camera enrols and identifies, and stops when it is left', async (t) => {
  await enrol('Ada', 'first-1');
  const page = await open(t);
  await press(page, 'Use the camera');
  await shown(page, 'Matches nobody');
  const track = await page.evaluateHandle(() => document.querySelector('video').srcObject.getTracks()[0]);
  await visit(page, 'People');
  await shown(page, '1 person');
  assert.equal(await track.evaluate(({ readyState }) => readyState), 'ended');

  await press(page, 'Use the camera');
  await page.getByLabel('Name', { exact: true }).fill('Alan');
  await press(page, 'Take a photo');
  await page.locator('dialog .portrait img').waitFor();
  await look(page, 'people-camera');
  await press(page, 'Done');
  await shown(page, '2 people');

  await visit(page, 'Identify');
  await press(page, 'Use the camera');
  await page.locator('.box', { hasText: 'Alan' }).waitFor();
  await look(page, 'identify-camera');
});

test('people are enrolled from a folder or files, then searched, renamed, merged and deleted', async (t) => {
  for (const [name, photo] of [['Ada', 'first-1'], ['Ada', 'first-2'], ['Alan', 'second-1'], ['Alan', 'group']]) {
    cpSync(sample(photo), join(scratch, 'staff', name, `${photo}.jpg`));
  }
  writeFileSync(join(scratch, 'staff', '.DS_Store'), 'x');
  const page = await open(t);
  await visit(page, 'People');
  await shown(page, 'Nobody here yet');
  await look(page, 'people-empty');
  for (const name of ['Ada', 'Alan']) cpSync(sample('first-1'), join(scratch, 'years', name, '2019', 'a.jpg'));
  await drop(page, '#people-view .empty', [join(scratch, 'years')]);
  await shown(page, 'would become one person');
  await drop(page, '#people-view .empty', [join(scratch, 'staff')]);
  await press(page, 'Add');
  await shown(page, 'Added 3 photos, 1 skipped');
  await chooseFiles(page, 'Add a folder', join(scratch, 'staff', 'Ada'));
  await press(page, 'Add');
  await shown(page, 'Added 0 photos, 2 already there');
  await chooseFiles(page, 'Add photos', [sample('first-3'), sample('group')]);
  await page.getByLabel('Name', { exact: true }).fill('Countess');
  await press(page, 'Add');
  await shown(page, 'it also matches');
  await shown(page, '3 people');
  await look(page, 'people');

  await page.getByRole('searchbox').fill('zz');
  await shown(page, 'No name holds');
  await page.getByRole('searchbox').fill('COUNT');
  await shown(page, '1 person');
  await page.getByTitle('Countess').click();
  await press(page, 'Rename or merge');
  await page.getByLabel('Name', { exact: true }).fill('ada');
  await press(page, 'Save');
  await shown(page, 'Merge two people?');
  await look(page, 'people-merge');
  await press(page, 'Merge');
  await shown(page, 'No name holds');
  await page.getByRole('searchbox').fill('');
  await page.getByTitle('Ada').click();
  await page.locator('dialog .portrait img').nth(2).waitFor();
  await look(page, 'person');
  await press(page, 'Delete photo 1');
  await press(page, 'Delete');
  await page.locator('dialog').getByText('2 photos').waitFor();
  await press(page, 'Rename or merge');
  await page.keyboard.type('Augusta\n');
  await shown(page, 'Augusta');
  assert.deepEqual(await people(), [['Alan', 1], ['Augusta', 2]]);
});

test('names stay text, and deleting one person deletes only them', async (t) => {
  const markup = '<img src=x onerror=alert(1)> & a name that is far too long for its card';
  await enrol(markup, 'first-1');
  await enrol('.', 'second-1');
  const page = await open(t);
  await drop(page, '#identify-view .stage', [sample('first-2')]);
  await page.locator('.box', { hasText: markup }).waitFor();
  await visit(page, 'People');
  await page.getByTitle('.', { exact: true }).click();
  await press(page, 'Delete');
  await shown(page, 'erased for good');
  await press(page, 'Delete');
  await shown(page, '1 person');
  assert.deepEqual(await page.locator('.grid .name').allTextContents(), [markup]);
  assert.equal(await page.locator('img[src=x]').count(), 0);
});

test('compare gives a verdict, for the face that is picked', async (t) => {
  const page = await open(t);
  await visit(page, 'Compare');
  await look(page, 'compare-empty');
  await drop(page, '.side', [sample('first-1'), sample('first-2')]);
  await shown(page, 'Same person');
  await page.locator('.outcome img').evaluate((image) => image.decode());
  await look(page, 'compare');

  await chooseFiles(page, 'Change the second photo', sample('group'));
  await shown(page, '4 faces');
  const verdicts = [];
  for (const box of await page.locator('.side .box:enabled').all()) {
    await box.click();
    verdicts.push(await page.locator('.verdict h2').textContent());
  }
  assert.equal(verdicts.filter((verdict) => verdict === 'Same person').length, 1);
  await chooseFiles(page, 'Change the second photo', BLANK);
  await shown(page, 'No face was found');
  assert.equal(await page.locator('.verdict').count(), 0);
  await look(page, 'compare-no-face');
});

test('it fits a phone, in the dark too', async (t) => {
  for (const [name, photo] of [['Ada', 'first-1'], ['Alan', 'second-1'], ['Grace from the front desk', 'fourth-1']]) await enrol(name, photo);
  const page = await open(t, { ...PHONE, colorScheme: 'dark' });
  await chooseFiles(page, 'Choose a photo', sample('group'));
  await shown(page, '4 faces');
  await look(page, 'phone-identify');
  await visit(page, 'People');
  await page.locator('.grid img').nth(2).waitFor();
  await look(page, 'phone-people');
  await page.getByTitle('Grace').click();
  await page.locator('dialog img').waitFor();
  await look(page, 'phone-person');
  await press(page, 'Done');
  await visit(page, 'Compare');
  await chooseFiles(page, 'First photo Drop it here, or choose a file', sample('first-1'));
  await chooseFiles(page, 'Second photo Drop it here, or choose a file', sample('third-1'));
  await page.locator('.outcome img').waitFor();
  await look(page, 'phone-compare');
});
