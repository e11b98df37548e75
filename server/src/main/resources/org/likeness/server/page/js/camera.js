import { el } from './dom.js';

const REASONS = {
  NotAllowedError: 'The camera is blocked for this page. Allow it in the browser’s address bar.',
  NotFoundError: 'No camera was found.',
  NotReadableError: 'The camera is in use by another program.',
};

/** Starts a camera, which runs until the signal aborts. */
export async function openCamera(signal, facingMode = 'user') {
  if (!navigator.mediaDevices) {
    throw new Error('Browsers give the camera only to HTTPS pages and to localhost. Start the server with --certificate.');
  }
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: { facingMode, width: { ideal: 960 } } })
    .catch((cause) => {
      throw new Error(REASONS[cause.name] ?? 'The camera could not be started.', { cause });
    });
  const [track] = stream.getVideoTracks();
  if (signal.aborted) track.stop();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => track.stop());

  const mirrored = track.getSettings().facingMode !== 'environment';
  const video = el('video', { srcObject: stream, muted: true, playsInline: true, className: mirrored ? 'mirrored' : '' });
  await video.play();
  const devices = await navigator.mediaDevices.enumerateDevices();
  signal.throwIfAborted();
  return {
    video,
    mirrored,
    canFlip: track.getSettings().facingMode && devices.filter((device) => device.kind === 'videoinput').length > 1,

    /** The current frame, unmirrored: as a file for the server, and as an image to cut faces from. */
    async frame() {
      if (track.readyState === 'ended' && !signal.aborted) throw new Error('The camera was disconnected.');
      const image = el('canvas', { width: video.videoWidth, height: video.videoHeight });
      image.getContext('2d').drawImage(video, 0, 0);
      const file = await new Promise((resolve) => image.toBlob(resolve, 'image/jpeg', 0.92));
      signal.throwIfAborted();
      return { file, image };
    },
  };
}
