import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { errorCode, errorMessage, Problem } from './problem.ts';

export interface Tunnel {
  url: string;
  /** Resolves when the program has ended, for whatever reason. */
  ended: Promise<unknown>;
  close(): Promise<void>;
}

/** Its error messages name `api.trycloudflare.com`, which is no tunnel. */
const address = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com/;
const patienceSeconds = 45;

const installs: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'Install it with "winget install Cloudflare.cloudflared"',
  darwin: 'Install it with "brew install cloudflared"',
};

function cannotStart(error: unknown): Problem {
  if (errorCode(error) !== 'ENOENT') return new Problem(`Cannot start cloudflared: ${errorMessage(error)}.`);
  const how = installs[process.platform] ?? 'Get it from https://github.com/cloudflare/cloudflared/releases';
  return new Problem(
    `Sharing needs Cloudflare's free "cloudflared" program, which is not on PATH. ${how}, and start again in a new terminal.`,
  );
}

/** Starts a quick tunnel to this address, and resolves once it has a public one. */
export async function openTunnel(local: string, signal: AbortSignal): Promise<Tunnel> {
  const child = spawn('cloudflared', ['tunnel', '--no-autoupdate', '--url', local], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  await once(child, 'spawn').catch((error: unknown) => Promise.reject(cannotStart(error)));
  const ended = once(child, 'exit');
  // Asked politely, it waits half a minute for its connections.
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);
  async function close(): Promise<void> {
    kill();
    await ended;
    process.off('exit', kill);
  }

  let last = '';
  const timer = setTimeout(kill, patienceSeconds * 1000);
  signal.addEventListener('abort', kill, { once: true });
  // Its log is read to the end, or it would stop when the pipe fills.
  const lines = createInterface({ input: child.stderr });
  const url = await new Promise<string | undefined>((resolve) => {
    lines.on('line', (line) => (address.test(line) ? resolve(address.exec(line)?.[0]) : (last = line.trim() || last)));
    void Promise.race([once(lines, 'close'), once(signal, 'abort')]).then(() => resolve(undefined));
  });
  clearTimeout(timer);
  if (url) return { url, ended, close };
  await close();
  throw new Problem(
    `cloudflared gave no address. ${last ? `It said: ${last.replace(/\p{Cc}/gu, ' ')}` : 'Check the connection to the internet.'}`,
  );
}
