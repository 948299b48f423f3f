// node mock-process.js [AIMOCK]: starts one mock as a test would, and prints its URL. With STAY, it serves until stdin ends.
const [aimock] = process.argv.slice(2);

async function start(): Promise<string> {
  if (!aimock) {
    const { startModel } = await import('harness-spec/model');
    return (await startModel([{ say: 'Done.', always: true }])).url;
  }
  const { LLMock } = await import(aimock);
  const mock = new LLMock({ port: 0, host: '127.0.0.1' });
  mock.addFixture({ match: {}, response: { content: 'Done.' } });
  await mock.start();
  return mock.url;
}

process.stdout.write(`${await start()}\n`);
if (process.env.STAY) process.stdin.resume().on('end', () => process.exit());
else process.exit();

export {};
