import { readFlags, type Run } from '../config.ts';
import { Problem } from '../problem.ts';
import { backUp, restore, salvage } from '../store/sqlite/backup.ts';

function fileAndFolder(name: string, postgresTool: string, args: string[]): { file: string; data: string } {
  const { config, files } = readFlags(args, process.env, ['data', 'database-url']);
  const [file] = files;
  if (!file || files.length > 1) throw new Problem(`Usage: rodada ${name} FILE [--data DIR]`);
  if (config.databaseUrl) {
    throw new Problem(`With --database-url (or DATABASE_URL) the tables are in PostgreSQL: use ${postgresTool}.`);
  }
  return { file, data: config.data };
}

export const run: Run = async (args) => {
  const { file, data } = fileAndFolder('backup', 'pg_dump', args);
  console.log(`Saved ${data} to ${file}. Tables: ${backUp(data, file)}.`);
};

export const runRestore: Run = async (args) => {
  const { file, data } = fileAndFolder('restore', 'pg_restore', args);
  console.log(`Restored ${file} to ${data}. Tables: ${restore(file, data)}.`);
};

export const runSalvage: Run = async (args) => {
  const { file, data } = fileAndFolder('salvage', 'pg_dump', args);
  const { saved, lost } = salvage(data, file);
  console.log(`Saved what could be read of ${data} to ${file}. Tables: ${saved}.`);
  if (lost.length > 0) console.log(`Damaged, and left out: ${lost.join(', ')}.`);
};
