import { fileURLToPath } from 'node:url';
import { execaNode } from 'execa';

const MAIN = fileURLToPath(import.meta.resolve('#dist/conformance/cli/main.js'));

export async function conformance(...words) {
  const { exitCode, stdout, stderr } = await execaNode(MAIN, words, { reject: false, nodeOptions: [] });
  return { status: exitCode, stdout, stderr };
}
