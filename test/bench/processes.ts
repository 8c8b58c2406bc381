import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { flags } from '../../server/config.ts';
import { options } from './options.ts';

export interface Usage {
  /** Microseconds, user and system, over all threads. */
  cpu: number;
  resident: number;
  /** Bytes of heap and buffers in use. */
  live: number;
}

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** Inside the checkout, because the system's temporary folder may be in memory, where a commit costs nothing. */
export function dataFolder(): string {
  mkdirSync(pathOf('../output'), { recursive: true });
  const folder = mkdtempSync(join(pathOf('../output'), 'bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

const env = {
  ...process.env,
  ...Object.fromEntries(Object.values(flags).map((flag) => [flag.env, undefined])),
  NODE_ENV: 'production',
};

/** A server in a process of its own, listening on loopback. */
export class ServerProcess {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  /** `script` is relative to this folder, and prints "running at URL". */
  static start(script: string, args: string[] = []): Promise<ServerProcess> {
    const profile =
      options.profile && script.includes('rodada') ? ['--cpu-prof', '--cpu-prof-dir', pathOf('../output')] : [];
    const execArgv = ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href, ...profile];
    const child = fork(pathOf(script), args, { env, execArgv, silent: true });
    let output = '';
    return new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(`${script} did not start: ${output}`)));
      child.stderr?.on('data', (chunk) => (output = (output + chunk).slice(-4000)));
      child.stdout?.on('data', (chunk) => {
        const url = /running at (\S+)\n/.exec((output += chunk))?.[1];
        if (url) resolve(new ServerProcess(child, url));
      });
    });
  }

  /** With `collect`, after a full garbage collection. */
  async usage({ collect = false } = {}): Promise<Usage> {
    this.child.send({ collect });
    return (await once(this.child, 'message'))[0];
  }

  async stop(): Promise<void> {
    this.child.disconnect();
    await once(this.child, 'exit');
  }
}
