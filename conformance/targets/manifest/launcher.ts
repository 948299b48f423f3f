// Prepares the command, environment and tools of a manifest's agent. The transport starts it and talks to it.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type {
  Manifest,
  ManifestCommand,
  McpServerAddress,
  McpTransport,
  RunParams,
} from '../../../schemas/generated/index.js';
import { fillCommand, type Values } from '../../chapters/kit/template.js';
import { findProgram } from './find-program.js';
import { loadManifest } from './load-manifest.js';
import { fixedValues, type ManifestPlaces, packageFileOf, runValues } from './placeholders.js';
import { environmentOf } from './run-files.js';
import { type CallTool, type OfferTools, startToolServer } from './tool-server.js';

/** The name of the MCP server that has the runner's tools. */
export const TOOL_SERVER = 'host';

export interface Invocation {
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

export interface PreparedRun {
  readonly home: string;
  readonly workspace: string;
  readonly values: Values;
  /** The runner's tools, and the run's other MCP servers. */
  servers(transport?: McpTransport): McpServerAddress[];
}

export const scratchFolder = (): string => mkdtempSync(join(tmpdir(), '_'));

/** A script that serves the tools at `url` on stdio, and needs no argument. */
function writeRelayScript(url: string): string {
  const file = join(scratchFolder(), 'runner-tools.mjs');
  const relay = JSON.stringify(new URL('stdio-relay.js', import.meta.url).href);
  writeFileSync(file, `import { relay } from ${relay};\nrelay(${JSON.stringify(url)});\n`);
  return file;
}

export class Launcher {
  readonly manifest: Manifest;
  readonly #fixed: Values;

  private constructor(
    private readonly places: ManifestPlaces,
    private readonly offerTools: OfferTools,
  ) {
    this.manifest = loadManifest(places.file).value;
    this.#fixed = fixedValues(places);
  }

  static async of(places: ManifestPlaces): Promise<Launcher> {
    return new Launcher(places, await startToolServer());
  }

  /** For the process that `manifestLaunch` starts. Its one argument is the places, as JSON. */
  static ofThisProcess(): Promise<Launcher> {
    return Launcher.of(JSON.parse(process.argv[2] ?? ''));
  }

  /** Offers the run's tools, and works out what each placeholder stands for. */
  prepare(params: RunParams, home: string, callTool: CallTool): PreparedRun {
    const { tools = [], mcp_servers: others = [], workspace = scratchFolder() } = params;
    const mcp_url = this.offerTools(tools, callTool);
    const mcp_script = writeRelayScript(mcp_url);
    const addresses = { http: { url: mcp_url }, stdio: { command: process.execPath, args: [mcp_script] } };
    const servers = (transport = this.manifest.mcp_transports?.[0] ?? 'stdio'): McpServerAddress[] => [
      ...(tools.length > 0 ? [{ name: TOOL_SERVER, ...addresses[transport] }] : []),
      ...others,
    ];
    const mcp_servers = Object.fromEntries(servers().map(({ name, ...address }) => [name, address]));
    const places = { home, workspace, mcp_url, mcp_script, mcp_servers };
    return {
      home,
      workspace,
      servers,
      values: { ...this.#fixed, ...runValues(this.manifest, params, places) },
    };
  }

  invocation(
    command: ManifestCommand,
    { home, workspace, values }: Omit<PreparedRun, 'servers'>,
  ): Invocation {
    const [program = '', ...args] = fillCommand(command, values);
    const env = environmentOf(this.manifest, home, values);
    return { program: findProgram(program, this.places.file) ?? program, args, cwd: workspace, env };
  }

  async runtime(): Promise<{ name: string; version: string }> {
    return { name: this.manifest.name, version: await this.#version() };
  }

  async #version(): Promise<string> {
    const { runtime_version: source = 'unknown' } = this.manifest;
    if (typeof source === 'string') return source;
    if (!Array.isArray(source)) return source.packages.map((name) => this.#installed(name)).join(' + ');
    const home = scratchFolder();
    const { program, args, ...options } = this.invocation(source, {
      home,
      workspace: home,
      values: { ...this.#fixed, home },
    });
    const { execa } = await import('execa');
    const { exitCode, stdout } = await execa(program, args, {
      ...options,
      extendEnv: false,
      reject: false,
      input: '',
    });
    return (exitCode === 0 && /\d+\.\d\S*/.exec(stdout)?.[0]) || 'unknown';
  }

  #installed(name: string): string {
    const { version } = JSON.parse(readFileSync(packageFileOf(name, this.places), 'utf8'));
    return `${name}@${version}`;
  }
}
