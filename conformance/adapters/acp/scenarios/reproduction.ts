// Runs the scenarios of one script in an ACP agent's reproduce folder.
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { startScriptedModel } from '../../../model/server.js';
import { Launcher } from '../../../targets/manifest/launcher.js';
import { PlainAgent } from './plain-client.js';

export interface AgentScenario {
  readonly fault: string;
  /** Gives what it saw, and under `shows` whether that is the fault. */
  play(agent: PlainAgent): Promise<{ readonly shows: boolean; readonly [seen: string]: unknown }>;
}

/** A scenario, and the fixtures that find the same fault in this agent. */
type Claim = readonly [AgentScenario, ...string[]];

/** As `reproduce` for the libraries. `script` is the URL of the script that calls it. */
export async function reproduce(script: string, ...scenarios: Claim[]): Promise<never> {
  const file = fileURLToPath(
    new URL('../manifest.yaml', script.replace(/\/dist(?=\/conformance\/adapters\/)/, '')),
  );
  const launcher = await Launcher.of({ file, packages: process.argv[3], cache: homedir() });
  const model = await startScriptedModel();
  let allShow = true;
  for (const [{ fault, play }, ...fixtures] of scenarios) {
    const claims = fixtures.map((fixture) => `${fixture} on ${launcher.manifest.wires[0]}: ${fault}`);
    if (process.argv.includes('--list')) {
      console.log(claims.join('\n'));
      continue;
    }
    const agent = new PlainAgent(launcher, model);
    const { shows, ...seen } = await play(agent).finally(() => agent.kill());
    for (const claim of claims) console.log(`${shows ? 'Reproduced' : 'NOT reproduced'} ${claim}`);
    for (const [what, value] of Object.entries(seen))
      console.log(`  ${what.padEnd(8)} ${JSON.stringify(value)?.slice(0, 400)}`);
    allShow &&= shows;
  }
  // A tool that never answers still holds its connection.
  process.exit(allShow ? 0 : 1);
}
