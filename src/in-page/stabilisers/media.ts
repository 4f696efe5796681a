import { atMost } from '../real-time.ts';
import { queryAll } from '../tree.ts';
import type { Stabiliser } from './stabiliser.ts';

const MEDIA_WAIT_MS = 3000;

const eventOn = (media: HTMLMediaElement, types: string[]) =>
  atMost(
    MEDIA_WAIT_MS,
    new Promise((resolve) => {
      // A failing <source> tells only those who capture.
      for (const type of types) media.addEventListener(type, resolve, { once: true, capture: true });
    }),
  );

async function rewind(media: HTMLMediaElement) {
  const loading = media.networkState === media.NETWORK_LOADING && media.readyState < media.HAVE_CURRENT_DATA;
  if (loading) await eventOn(media, ['loadeddata', 'error']);
  const started = !media.paused || media.currentTime > 0;
  media.autoplay = false;
  media.pause();
  if (!started || media.readyState === media.HAVE_NOTHING) return;
  media.currentTime = 0;
  await eventOn(media, ['seeked', 'error']);
}

export const freezeMedia: Stabiliser = (roots) =>
  Promise.all(queryAll<HTMLMediaElement>('video, audio', roots).map(rewind));
