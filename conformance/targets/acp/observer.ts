// Finds out what an agent does when it does not ask the scripted model: where it connects, and which settings it reads.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { type Invocation, scratchFolder } from '../manifest/launcher.js';

const SETTINGS_FILE = /(\.(jsonc?|toml|ya?ml|ini|env)|\/config)$/;
/** Runtimes and package managers look for these whatever program they run. */
const NOT_THE_AGENTS = /node_modules|\/package(-lock)?\.json$|\/[jt]sconfig\.json$|bunfig|\/\.?git\//;
const STRACE = ['--follow-forks', '--seccomp-bpf', '--trace=%file'];
const LOOPBACK = '127.0.0.1,localhost';

export interface Observed {
  readonly hosts: readonly string[];
  /** The settings files that the agent looked for in its home. Without strace, only those that it made. */
  readonly files: readonly string[];
  readonly isTraced: boolean;
  readonly stderr: string;
}

export class Observer {
  readonly #hosts = new Set<string>();
  readonly #trace = join(scratchFolder(), 'trace');
  /** In a container, strace may be installed and yet not be allowed to trace. */
  readonly #isTraced = spawnSync('strace', [...STRACE, 'true']).status === 0;
  /** Records each host, and forwards nothing. */
  readonly #proxy = createServer(({ headers }, response) => {
    this.#hosts.add(headers.host ?? '');
    response.writeHead(403).end();
  }).on('connect', ({ url = '' }, socket) => {
    this.#hosts.add(url.replace(/:443$/, ''));
    socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });

  static async start(): Promise<Observer> {
    const observer = new Observer();
    writeFileSync(observer.#trace, '');
    await once(observer.#proxy.listen(0, '127.0.0.1').unref(), 'listening');
    return observer;
  }

  wrap({ program, args, cwd, env: given }: Invocation): Invocation {
    const url = `http://127.0.0.1:${(this.#proxy.address() as AddressInfo).port}`;
    const proxies = Object.entries({ http_proxy: url, https_proxy: url, no_proxy: LOOPBACK }).flatMap(
      ([name, value]) => [name, name.toUpperCase()].map((spelling) => [spelling, value]),
    );
    const env = { ...given, ...Object.fromEntries(proxies), NODE_USE_ENV_PROXY: '1', NODE_NO_WARNINGS: '1' };
    return this.#isTraced
      ? { program: 'strace', args: [...STRACE, '--output', this.#trace, program, ...args], cwd, env }
      : { program, args, cwd, env };
  }

  observed(home: string, stderr: string): Observed {
    const paths = this.#isTraced
      ? readFileSync(this.#trace, 'utf8').split('"')
      : readdirSync(home, { recursive: true, encoding: 'utf8' }).map((name) => join(home, name));
    const files = paths
      .filter((path) => path.startsWith(`${home}/`) && SETTINGS_FILE.test(path) && !NOT_THE_AGENTS.test(path))
      .map((path) => path.slice(home.length + 1));
    return { hosts: [...this.#hosts], files: [...new Set(files)], isTraced: this.#isTraced, stderr };
  }
}
