// Starts the page by its own command, and a headless Chromium to look at it.
import { execFileSync, spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build, root } from './support.js';

const { chromium } = createRequire(join(root, 'bindings/js/'))('playwright-core');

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

export function launch() {
  const onPath = () => String(execFileSync('sh', ['-c', 'command -v chromium'])).trim();
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}
