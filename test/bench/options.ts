import { parseArgs } from 'node:util';

const figureNames = [
  'play',
  'crowd',
  'audience',
  'age',
  'memory',
  'flood',
  'visit',
  'opening',
  'smooth',
  'map',
  'computer',
  'community',
  'postgres',
] as const;

const usage = `Usage: npm run bench -- [FIGURE...] [--rounds N] [--seconds N] [--profile] [--smoke]

  FIGURE       ${figureNames.join(', ')} (all of them)
  --rounds N   Paired rounds per figure, 1 to 25 (7)
  --seconds N  Length of one side of a round, 0.1 to 10 (1.5)
  --profile    Write a CPU profile of each Rodada process to test/output
  --smoke      One short round on small tables: it shows that the figures run, and measures nothing`;

function read() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: 'string', default: '7' },
      seconds: { type: 'string', default: '1.5' },
      profile: { type: 'boolean' },
      smoke: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(usage);
    process.exit();
  }
  const [rounds, seconds] = values.smoke ? [1, 0.2] : [Number(values.rounds), Number(values.seconds)];
  const unknown = positionals.find((given) => !figureNames.some((name) => name === given));
  if (unknown) throw new Error(`There is no figure called "${unknown}".`);
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > 25) throw new Error('--rounds is out of range.');
  if (!(seconds >= 0.1 && seconds <= 10)) throw new Error('--seconds is out of range.');
  const figures = figureNames.filter((name) => positionals.length === 0 || positionals.includes(name));
  return { figures, rounds, seconds, profile: values.profile, smoke: values.smoke };
}

function readOrExit() {
  try {
    return read();
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${usage}`);
    process.exit(1);
  }
}

export const options = readOrExit();
