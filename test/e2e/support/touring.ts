import { tourFiles } from '../../../scripts/drive/tour';

const SMALLEST_WINDOW = { main: { bounds: { x: 0, y: 0, width: 1024, height: 600 }, maximised: false } };

/** In the smallest window, which is the hardest to fit and the quickest to draw. No tour listens, so it is muted. */
export function startTour(arcade, tour, settings = {}, ...switches) {
  const files = {
    ...tourFiles({ reducedMotion: true, relaxedClock: true, muted: true, ...settings }),
    ...tour.files,
    'windows.json': JSON.stringify({ version: 1, data: SMALLEST_WINDOW }),
  };
  for (const [name, text] of Object.entries(files)) arcade.write(name, text);
  return arcade.start(...switches);
}
