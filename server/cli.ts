import { flags, type Run } from './config.ts';
import { refuseStrayDatabaseUrl } from './database-url.ts';
import { version } from './paths.ts';
import { errorMessage, Problem } from './problem.ts';

interface Subcommand {
  usage: string;
  help: string;
  /** Each loads only what it needs. */
  load(): Promise<{ run: Run }>;
}

const subcommands: Record<string, Subcommand> = {
  serve: { usage: '[serve] [FLAGS]', help: 'Serve tables', load: () => import('./subcommands/serve.ts') },
  backup: {
    usage: 'backup FILE [--data DIR]',
    help: 'Copy all tables to a file, even while the server runs',
    load: () => import('./subcommands/backup.ts'),
  },
  restore: {
    usage: 'restore FILE [--data DIR]',
    help: 'Fill an empty data folder from a backup',
    load: async () => ({ run: (await import('./subcommands/backup.ts')).runRestore }),
  },
  salvage: {
    usage: 'salvage FILE [--data DIR]',
    help: 'Back up every table that can be read from a damaged database',
    load: async () => ({ run: (await import('./subcommands/backup.ts')).runSalvage }),
  },
  migrate: {
    usage: 'migrate --database-url URL',
    help: "Copy the data folder's tables to PostgreSQL, links and all",
    load: () => import('./subcommands/migrate.ts'),
  },
  sheets: {
    usage: 'sheets FILE --ruleset ID',
    help: 'Read character sheets and print them as JSON',
    load: () => import('./subcommands/sheets.ts'),
  },
  verify: {
    usage: 'verify FILE [FROM-TO]',
    help: 'Check a table archive, and print its fingerprints',
    load: () => import('./subcommands/verify.ts'),
  },
};

function help(): string {
  const row = (name: string, text: string): string => `  ${name.padEnd(34)}${text}`;
  return [
    'Rodada: a real-time table for tabletop RPG fights.',
    '',
    'Usage:',
    ...Object.values(subcommands).map(({ usage, help }) => row(`rodada ${usage}`, help)),
    row('rodada --help', 'Show this text'),
    row('rodada --version', 'Show the version'),
    '',
    'Flags, and the environment variable for each:',
    ...Object.entries(flags).map(([flag, { value, env, help }]) => row(`--${flag} ${value}`, `${help} [${env}]`)),
  ].join('\n');
}

async function dispatch(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(help());
  if (args.includes('--version')) return console.log(version());
  for (const [index, arg] of args.entries()) {
    if (args[index - 1] !== '--database-url' && !arg.startsWith('--database-url=')) refuseStrayDatabaseUrl(arg);
  }
  const [name = '', ...rest] = args[0]?.startsWith('-') === false ? args : ['serve', ...args];
  const subcommand = Object.hasOwn(subcommands, name) && subcommands[name];
  if (!subcommand) throw new Problem(`There is no "${name}" command. Run "rodada --help" to see what is accepted.`);
  const { run } = await subcommand.load();
  await run(rest);
}

const noSqlite =
  `SQLite (the libsql package) has no build for this system (${process.platform} on ${process.arch}). ` +
  'Use another computer or an x64 Node.js, or keep the tables in PostgreSQL with --database-url.';

/** How libsql fails to load where it has no binary. */
const lacksSqlite = (error: unknown): boolean =>
  /Cannot find module '@libsql\/|^Neon: unsupported/.test(errorMessage(error));

export async function main(args: string[]): Promise<void> {
  try {
    await dispatch(args);
  } catch (error) {
    if (!(error instanceof Problem || lacksSqlite(error))) throw error;
    console.error(`rodada: ${error instanceof Problem ? error.message : noSqlite}`);
    process.exitCode = 1;
  }
}
