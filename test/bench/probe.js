// Loaded into every server under test, so that each reports its own usage in the same way.
process.on('message', ({ collect }) => {
  if (collect) for (let pass = 0; pass < 3; pass++) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send({ cpu: user + system, resident: rss, live: heapUsed + external });
});
// No server outlives the benchmark. A plain exit also writes the profile, if one was asked for.
process.on('disconnect', () => process.exit());
