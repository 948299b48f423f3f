// The program that a runtime starts as an MCP server. It passes bytes between its stdio and the runner, unread.
import { connect } from 'node:net';

const [port, stderrBytes] = process.argv.slice(2).map(Number);

// A client that never reads stderr leaves this write, like a real server's, waiting for ever.
if (stderrBytes)
  await new Promise((written) => process.stderr.write('log\n'.repeat(stderrBytes / 4), written));

const runner = connect({ port: port ?? 0, host: '127.0.0.1', noDelay: true });
process.stdin.pipe(runner).pipe(process.stdout);
process.stdin.on('end', () => process.exit(0));
runner.on('error', () => {}).on('close', () => process.exit(1));
