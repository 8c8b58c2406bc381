// WebKitGTK through plain WebDriver, on a screen of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { tempFolder } from '../support/server.ts';
import { type Driver, type Engine, findProgram } from './driver.ts';

const binary = (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
  .map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1/MiniBrowser'))
  .find(existsSync);

/** In a process group of its own, so that what it starts ends with it. */
function start(program: string, args: string[], env = {}) {
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid);
    await ended;
  });
  return child;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Xvfb keeps its screen in a file, in X's dump format. WebDriver's own screenshot often hangs. */
function rowsOf(file: string) {
  const dump = readFileSync(file);
  const [header, width, height, rowBytes, colours] = [0, 4, 5, 12, 19].map((field) => dump.readUInt32BE(4 * field));
  const first = header + 12 * colours;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => dump.readUIntLE(first + y * rowBytes + 4 * x, 3)),
  );
}

export const webkit: Engine<Driver & { pixels(): number[][] }> = {
  name: 'WebKit',
  missing:
    binary && findProgram('WebKitWebDriver') && findProgram('Xvfb')
      ? undefined
      : 'webkit2gtk-driver xvfb xauth dbus-x11',
  async launch(size) {
    const folder = tempFolder();
    const screen = start('Xvfb', [
      '-displayfd',
      '1',
      '-nolisten',
      'tcp',
      '-screen',
      '0',
      '1400x900x24',
      '-fbdir',
      folder,
    ]);
    const [display] = await once(screen.stdout, 'data');
    const port = await freePort();
    start('WebKitWebDriver', [`--port=${port}`], {
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: 'x11',
      WEBKIT_DISABLE_DMABUF_RENDERER: '1',
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    });

    async function call(path: string, body?: object) {
      const request = body && { method: 'POST', body: JSON.stringify(body) };
      const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
      return value;
    }

    await expect.poll(() => call('/status')).toMatchObject({ ready: true });
    // The second is Safari's rule for sound.
    const args = ['--automation', '--media-playback-requires-user-gesture=true'];
    const { sessionId } = await call('/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args } } },
    });
    const tell = (command: string, body: object) => call(`/session/${sessionId}/${command}`, body);
    const act = (type: string, actions: object[]) => tell('actions', { actions: [{ id: type, type, actions }] });
    await tell('window/rect', size);
    return {
      open: (url) => tell('url', { url }),
      evaluate: (expression) => tell('execute/sync', { script: `return ${expression}`, args: [] }),
      click: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      type: (text) =>
        act(
          'key',
          [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
        ),
      pixels: () => rowsOf(join(folder, 'Xvfb_screen0')),
    };
  },
};
