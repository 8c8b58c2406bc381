#!/usr/bin/env node
import { existsSync } from 'node:fs';

const cli = new URL('../../dist/server/cli.js', import.meta.url);

if (existsSync(cli)) {
  const { main } = await import(cli.href);
  await main(process.argv.slice(2));
} else {
  console.error('rodada: The server is not built yet. Run "npm start" in its folder.');
  process.exitCode = 1;
}
