// Scenarios about compaction, files and finished work.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { WireName } from '../../schemas/generated/index.js';
import type { Part, Reply } from '../model/kit/exchange.js';
import { type PlainUse, reproduce, type Scenario } from './reproduction.js';
import { answer, call, done, refusedFor, text, wasTold } from './scenario-parts.js';

export const WINDOW = 100_000;

const long = (start: string, tokens: number, input_tokens: number): Reply =>
  answer([text(start + ' and'.repeat(tokens))], { usage: { input_tokens, output_tokens: tokens } });

/** The conversation has three prompts. */
const badSummary = (fixture: string, what: string, summary: Reply, ...alsoFails: string[]): Scenario => ({
  fixture: `portable/compaction/${fixture}`,
  alsoFails: alsoFails.map((name) => `portable/compaction/${name}`),
  fault: `${what}, and took the place of the conversation`,
  replies: [long('The code word is tulip.', 50_000, 100), long('More.', 44_000, 50_100), done],
  summary,
  shows: (_seen, _offered, requests) => requests.length === 3 && !wasTold('tulip', requests),
});
export const emptySummary = badSummary(
  'empty-summary',
  'the summary had no text',
  answer([]),
  'call-in-a-summary',
);
export const brokenOffSummary = badSummary(
  'broken-off-summary',
  "the summary's stream ended early",
  answer([text('The user began by asking for')], { fault: { kind: 'early-end', at: 'midway' } }),
);
export const failedSummary = badSummary(
  'failed-summary',
  'an error came for a summary',
  { kind: 'rejection', status: 400 },
  'summary-after-failures',
);

export const noRoomToThink: Scenario = {
  fixture: 'sweep/result-very-large',
  alsoFails: ['broken-off-summary', 'failed-summary', 'summary-after-failures'].map(
    (name) => `portable/compaction/${name}`,
  ),
  fault: 'the window looked full, and it lowered the output limit to less than thinking needs',
  replies: [answer([call()]), done],
  tool: () => '0123456789 abcd '.repeat(70_000),
  shows: refusedFor(/budget_tokens/),
};

/** The tool's first call returns, and its second is interrupted. Then comes another prompt. */
export const lostResult = (fixture: string, how: string): Scenario => ({
  fixture,
  fault: `one of two calls had finished before ${how}, and the model never got its result`,
  replies: [answer([call('{"path": "quick"}'), call('{"path": "slow"}', 'call_1')]), done],
  shows: ({ ran }, _offered, requests) =>
    ran.length > 0 && requests.length === 2 && !wasTold('Written.', requests),
});

export const startedCallIsForgotten: Scenario = {
  fixture: 'portable/sessions/killed-in-a-call',
  alsoFails: ['portable/sessions/killed-in-the-first-turn', 'portable/sessions/killed-twice'],
  fault: 'a call had started when the run was given up, and the session has no trace of it',
  replies: [answer([call()]), done],
  shows: ({ ran, told, returned }) => ran.length === 1 && returned?.text === 'Done.' && told.length === 0,
};

/** Asks one question of the library, with its own tools at work in `folder`. */
export type UseInFolder = (wire: WireName, baseUrl: string, folder: string) => Promise<unknown>;
/** The library's call that replaces a text in notes.txt. */
export type Edit = (old: string, replacement: string, id: string) => Part;
/** `before` is the file's bytes, as Latin-1. The text that is returned is its bytes afterwards. */
type FileScenario = Scenario & { readonly before: string };

export async function reproduceInFolder(
  work: UseInFolder,
  wires: readonly WireName[],
  scenario: FileScenario,
): Promise<void> {
  const use: PlainUse = async (wire, baseUrl) => {
    const folder = mkdtempSync(join(tmpdir(), 'work-'));
    writeFileSync(join(folder, 'notes.txt'), scenario.before, 'latin1');
    await work(wire, baseUrl, folder);
    return { text: readFileSync(join(folder, 'notes.txt'), 'latin1') };
  };
  await reproduce(use, wires, scenario);
}

export const latin1 = (edit: Edit): FileScenario => ({
  fixture: 'portable/files/latin-1-is-kept',
  fault: 'an edit of one line destroyed a byte of Latin-1 on another',
  before: 'café\ntea\n',
  replies: [answer([edit('tea', 'TEA', 'call_0')]), done],
  shows: ({ returned }) => returned?.text?.includes('café') === false,
});

export const mixedLineEnds = (edit: Edit): FileScenario => ({
  fixture: 'portable/files/mixed-line-ends-are-kept',
  fault: 'an edit of one line changed the ends of others',
  before: 'one\r\ntwo\r\nthree\n',
  replies: [answer([edit('two', 'TWO', 'call_0')]), done],
  shows: ({ returned }) => returned?.text?.includes('three\r\n') === true,
});

export const twoEdits = (edit: Edit): FileScenario => ({
  fixture: 'portable/files/two-edits-in-one-reply',
  fault: 'two edits of one file ran together, and one undid the other',
  before: 'one\ntwo\nthree\n',
  replies: [answer([edit('one', 'ONE', 'call_0'), edit('three', 'THREE', 'call_1')]), done],
  shows: ({ returned }) => /^(one\ntwo\nTHREE|ONE\ntwo\nthree)\n$/.test(returned?.text ?? ''),
});

export const hugeOutput = (fixture: string, print: Part): FileScenario => ({
  fixture,
  fault: 'a command printed 800 kB, and all of it was sent to the model',
  before: 'f(1);'.repeat(160_000),
  replies: [answer([print]), done],
  shows: (_seen, _offered, requests) => (requests.at(-1)?.text.length ?? 0) > 800_000,
});
