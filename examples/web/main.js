// Loads the library and then the app, or says what to do if that fails.
import { notify } from './page/notice.js';
import { words } from './words/language.js';

const reload = () => ({ label: words.reload, click: () => location.reload() });

try {
  const { init } = await import('goraku');
  await init();
  window.onerror = window.onunhandledrejection = () => notify(words.broke, reload());
  await import('./app.js');
} catch (error) {
  console.error(error);
  notify(words.cannotStart, reload());
}
