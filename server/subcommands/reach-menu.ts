// In a terminal, one key changes who can open the server. Nothing waits for it.
import { spawnSync } from 'node:child_process';
import type { Config } from '../config.ts';

export type Reaching = Pick<Config, 'host' | 'share'>;

export const thisComputer: Reaching = { host: '127.0.0.1', share: false };

const choices: Record<string, Reaching> = {
  c: thisComputer,
  w: { host: '0.0.0.0', share: false },
  i: { host: '127.0.0.1', share: true },
};

export const menuText = 'Who may open it? Press C for this computer, W for this Wi-Fi, or I for the internet.';

/** The system stops a background job that touches its terminal. */
function isInForeground(): boolean {
  if (process.platform === 'win32') return true;
  const { stdout } = spawnSync('ps', ['-o', 'pgid=', '-o', 'tpgid=', '-p', `${process.pid}`], { encoding: 'utf8' });
  const [own, foreground] = (stdout ?? '').trim().split(/\s+/);
  return Boolean(own) && own === foreground;
}

/** Someone who has set up a proxy or an address of their own has chosen already. */
export const offersMenu = ({ host, publicUrl, trustProxy }: Config): boolean =>
  process.stdin.isTTY &&
  process.stdout.isTTY &&
  !publicUrl &&
  trustProxy === 0 &&
  Object.values(choices).some((choice) => choice.host === host) &&
  isInForeground();

/** Returns the function that gives the terminal back. */
export function listenForChoice(onChoice: (choice: Reaching) => void): () => void {
  const { stdin } = process;
  function onKey(key: string): void {
    const choice = Object.hasOwn(choices, key.toLowerCase()) && choices[key.toLowerCase()];
    if (choice) onChoice(choice);
    // A terminal that hands over each key no longer turns Ctrl+C into a signal.
    else if (key.includes('\x03')) process.emit('SIGINT', 'SIGINT');
  }
  stdin.setRawMode(true).setEncoding('utf8').on('data', onKey);
  return () => void stdin.off('data', onKey).setRawMode(false).pause();
}
