// Starts the page by its own command, and a headless Chromium to look at it.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build, root } from './support.js';

export { launch } from './browser.js';

export async function serve() {
  const env = { ...process.env, GORAKU_BUILD: build };
  const server = spawn(join(root, 'examples/web/run'), ['0'], { env });
  process.on('exit', () => server.kill());
  let errors = '';
  server.stderr.on('data', (text) => (errors += text));
  for await (const line of createInterface(server.stdout)) {
    const [url] = line.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error(`examples/web/run failed:\n${errors}`);
}
