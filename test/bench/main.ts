import { cpus, totalmem, type } from 'node:os';
import { options } from './options.ts';
import { printVerdicts } from './report.ts';

const { figures, rounds, seconds } = options;
const secondsPerFigure = 240 + 50 * seconds + rounds * (10 + 10 * seconds);

// Leaving through `exit` removes the data folders.
process.on('SIGINT', () => process.exit(130));
process.setMaxListeners(0);

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}, Node ${process.version}`,
);
console.log(`Medians of ${rounds} paired rounds of ${seconds} s`);

const began = performance.now();
for (const figure of figures) {
  const watchdog = setTimeout(() => {
    console.error(`"${figure}" did not finish in ${secondsPerFigure} s.`);
    process.exit(1);
  }, secondsPerFigure * 1000);
  await (await import(`./figures/${figure}.ts`)).run();
  clearTimeout(watchdog);
}
if (!options.smoke) printVerdicts();
console.log(`\nFinished in ${Math.round((performance.now() - began) / 1000)} s.`);
