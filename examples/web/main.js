// Loads the library and then the app, or says what to do if that fails.
import { notify } from './page/notice.js';
import { words } from './words/language.js';

/** @param {string} text */
function fail(text) {
  notify('page', text, { action: { label: words.reload, click: () => location.reload() } });
}

try {
  const { init } = await import('goraku');
  await init();
  window.onerror = window.onunhandledrejection = () => fail(words.broke);
  await import('./app.js');
} catch (error) {
  console.error(error);
  fail(words.cannotStart);
}
