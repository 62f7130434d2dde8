// A headless Chromium that can reach this machine alone.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './support.js';

const { chromium } = createRequire(join(root, 'bindings/js/'))('playwright-core');

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The path of the first browser that runs. */
export function findChromium(env = process.env) {
  for (const name of env.CHROMIUM ? [env.CHROMIUM] : NAMES) {
    const script = 'command -v "$0" && "$0" --version';
    const { status, stdout } = spawnSync('/bin/sh', ['-c', script, name], { env });
    if (status === 0) return String(stdout).split('\n')[0];
  }
  throw new Error(
    `These tests need a browser, and could not run ${env.CHROMIUM || NAMES.join(' or ')}. ` +
      "On Ubuntu, apt's chromium is only a stub for a snap: run `snap install chromium`, " +
      'or set CHROMIUM to the path of any Chrome or Chromium.',
  );
}

export function launch() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}
