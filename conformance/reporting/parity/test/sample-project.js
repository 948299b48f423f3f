// A small project on disk: the real contract, two saved reports, and the TAP of a test run.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseDocument } from 'yaml';
import { deriveParity } from '#dist/conformance/reporting/parity/derive.js';
import { writePages } from '#dist/conformance/reporting/parity/pages.js';
import { CONTRACT_FILE, loadProject, reportFile } from '#dist/conformance/reporting/parity/project.js';
import { publishable } from '#dist/conformance/reporting/parity/publishable.js';
import { readTestResults } from '#dist/conformance/reporting/parity/test-results.js';
import { capabilities } from '#dist/spec/catalogue.js';
import { folderWith } from '../../../test/support.js';
import { CORE, POLICY, reportOf, result } from '../../test/sample-report.js';

// The sample has one test, so all else that tests would hold is planned.
const contract = parseDocument(readFileSync(new URL('../contract.yaml', import.meta.url), 'utf8'));
for (const surface of ['bridges', 'command-line', 'library'])
  contract.addIn(['surfaces', surface, 'gaps'], {
    capabilities: ['*'],
    status: 'planned',
    reason: 'No test yet.',
  });

export const CONTRACT = contract.toString({ flowCollectionPadding: false, lineWidth: 0 });
export const TEST_FILE = 'reference-runtime/surfaces/cli/test/harness-sessions.test.js';
export const FIXTURES = ['core/one', 'core/two', 'approval/one', 'cancel/one', 'retry/one'];

export function tapOf(name, { inner = 'ok 1 - holds\n1..1', ok = 'ok', file = TEST_FILE } = {}) {
  const subtest = (title, body) =>
    `# Subtest: ${title}\n${body.replace(/^/gm, '    ')}\n${ok} 1 - ${title}\n1..1`;
  return `\n> harness-spec@0.1.0 test\n> tap\n\nTAP version 14\n${subtest(file, subtest(name, inner))}\n`;
}

export async function sampleProject(text = 'it cannot') {
  const root = folderWith();
  const write = (file, content) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), content);
  };
  const cases = (...outcomes) =>
    ['core', 'core', 'approval.ask', 'loop.cancellation', 'loop.retry'].map((capability, index) =>
      result(FIXTURES[index], outcomes[index] ?? 'passed', { capability }),
    );
  const theirs = cases('passed', [CORE], [POLICY], 'passed', 'skipped');
  theirs[1].unstable = true;
  const declaration = {
    version: text,
    supported: ['approval.ask', 'loop.cancellation'],
    unsupported: { 'loop.retry': text },
  };
  write(CONTRACT_FILE, CONTRACT);
  write('README.md', 'Before\n<!-- matrix -->\n<!-- /matrix -->\nAfter\n');
  write(reportFile('reference'), publishable(reportOf(cases(), { supported: [...capabilities.keys()] })));
  write(reportFile('theirs'), publishable(reportOf(theirs, declaration)));
  write('tap/quick.tap', tapOf('[session.resume] it goes on'));
  const load = async ({ adapters = ['theirs'], fixtures = FIXTURES } = {}) => [
    loadProject(root, adapters, new Set(fixtures)),
    await readTestResults(join(root, 'tap')),
  ];
  const regenerate = async () => {
    const [project, tests] = await load();
    writePages(project, deriveParity(project, tests));
  };
  await regenerate();
  return { root, write, load, regenerate, read: (file) => readFileSync(join(root, file), 'utf8') };
}
