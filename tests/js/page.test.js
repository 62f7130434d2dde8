import { start, stop } from './page.js';

try {
  await start();
  await import('./page-playing.js');
  await import('./page-choices.js');
  await import('./page-files.js');
  await import('./page-screens.js');
  await import('./page-replay.js');
  await import('./page-puzzles.js');
} finally {
  await stop();
}
