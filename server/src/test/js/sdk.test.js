// Calls each method of CompreFace's official client. Photos go as base64, since the client takes
// some paths for web addresses and would fetch them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { CompreFace } from '@exadel/compreface-js-sdk';
import { address, key, sample } from './served.js';

const client = new CompreFace(`http://${address.hostname}`, address.port);
const recognition = client.initFaceRecognitionService(key);
const photo = (name) => readFileSync(sample(name), 'base64');

// These objects change their own address as they are used, so each call gets a new one.
const faces = () => recognition.getFaceCollection();
const subjects = () => recognition.getSubjects();
const failsWith = (status, code) => ({ response }) => response.status === status && response.data.code === code;

beforeEach(() => subjects().deleteAll());

test('subjects: add, list, rename, delete, deleteAll', async (t) => {
  t.mock.method(console, 'log', () => {}); // The client's list() prints the key.
  assert.deepEqual(await subjects().add('Ada Byron'), { subject: 'Ada Byron' });
  await subjects().add('Grace');
  await assert.rejects(subjects().add('grace'), failsWith(400, 43));
  assert.deepEqual(await subjects().rename('Ada Byron', 'Ada'), { updated: true });
  assert.deepEqual(await subjects().list(), { subjects: ['Ada', 'Grace'] });
  assert.deepEqual(await subjects().delete('Ada'), { subject: 'Ada' });
  assert.deepEqual(await subjects().deleteAll(), { deleted: 1 });
});

test('collection: add, list, delete, delete_multiple_images, delete_all_subject, delete_all', async () => {
  const added = [];
  for (const name of ['first-1', 'first-2', 'first-3', 'second-1', 'second-2']) {
    added.push(await faces().add(photo(name), name.split('-')[0]));
  }
  assert.deepEqual((await faces().list()).faces, added);
  assert.deepEqual(await faces().delete(added[0].image_id), added[0]);
  assert.deepEqual(await faces().delete_multiple_images([added[1].image_id]), [added[1]]);
  assert.deepEqual(await faces().delete_all_subject('first'), { deleted: 1 });
  assert.deepEqual(await faces().delete_all(), { deleted: 2 });
  await assert.rejects(faces().add(photo('group'), 'all'), failsWith(400, 31));
});

test('a name that the client fails to encode harms nobody else', async () => {
  await faces().add(photo('first-1'), 'R');
  await assert.rejects(subjects().delete('#12'), failsWith(400, 26));
  await assert.rejects(subjects().delete('R?D'), failsWith(400, 26));
  await assert.rejects(faces().delete(''), failsWith(400, 26));
  await assert.rejects(faces().delete_all_subject('R&D'), failsWith(400, 26));
  await assert.rejects(faces().add(photo('second-1'), 'R & D'), failsWith(400, 26));
  assert.deepEqual((await faces().list()).faces.map((face) => face.subject), ['R']);
});

test('an option does not become part of the name', async () => {
  assert.equal((await faces().add(photo('first-1'), 'Ada', { det_prob_threshold: 0.6 })).subject, 'Ada');
});

test('collection: verify', async () => {
  const { image_id: id } = await faces().add(photo('first-1'), 'Ada');
  assert.ok((await faces().verify(photo('first-2'), id)).result[0].similarity >= 0.5);
  assert.ok((await faces().verify(photo('third-2'), id, { limit: 1 })).result[0].similarity < 0.5);
});

test('recognize', async () => {
  await faces().add(photo('first-1'), 'Ada');
  await faces().add(photo('second-1'), 'Grace');
  const options = { limit: 0, det_prob_threshold: 0.8, prediction_count: 2, face_plugins: 'age,landmarks', status: 'true' };
  const { result, plugins_versions: versions } = await recognition.recognize(photo('first-2'), options);
  assert.deepEqual(result[0].subjects.map((s) => [s.subject, s.similarity >= 0.5]), [['Ada', true], ['Grace', false]]);
  assert.equal(result[0].landmarks.length, 5);
  assert.ok(versions.detector);
});

test('detect', async () => {
  const detection = client.initFaceDetectionService(key);
  assert.equal((await detection.detect(photo('group'))).result.length, 4);
  assert.equal((await detection.detect(photo('group'), { limit: 2 })).result.length, 2);
  assert.ok((await detection.detect(photo('first-1'), { face_plugins: 'calculator', status: true })).result[0].embedding);
  await assert.rejects(client.initFaceDetectionService('wrong').detect(photo('group')), failsWith(404, 10));
});

test('verify', async () => {
  const { result } = await client.initFaceVerificationService(key).verify(photo('first-1'), photo('group'));
  assert.ok(result[0].source_image_face.box.x_max > 0);
  assert.equal(result[0].face_matches.filter((match) => match.similarity >= 0.5).length, 1);
});

test('a relative path goes as multipart', async () => {
  process.chdir(new URL('../../../../samples', import.meta.url).pathname);
  assert.equal((await faces().add('./first-1.jpg', 'Ada')).subject, 'Ada');
  const { result } = await client.initFaceVerificationService(key).verify('./first-1.jpg', './first-2.jpg');
  assert.ok(result[0].face_matches[0].similarity >= 0.5);
});
