// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the texts are source code.
import { APPROVE, addsResultsTogether, CLOSE_CALLS } from './places.js';

const NEWEST = "history.messages.findLastIndex(({ role }) => role !== 'tool')";
const TRANSCRIPT = 'JSON.stringify(old)';
const KEPT = '...history.messages.slice(newest)]';
const NO_SUMMARY = 'if (!summary.content) return;';
const SUMMARY_FAILED = '.catch(() => ({}))';
const summarisesOnly = (test) => [
  TRANSCRIPT,
  `JSON.stringify(old.filter(({ role, content, tool_calls }) => ${test}))`,
];

export const compaction = {
  'long-conversation-goes-on': [[NO_SUMMARY, 'return;']],
  'new-prompt-survives': [[KEPT, "user('Continue.')]"]],
  'earlier-call-survives': [summarisesOnly("role !== 'tool' && !tool_calls")],
  'task-survives-mid-turn': [
    [TRANSCRIPT, "JSON.stringify(old.filter(({ role }, index) => role !== 'user' || index === 0))"],
  ],
  'calls-keep-their-results': [[NEWEST, 'history.messages.length - 2']],
  'second-summary-covers-the-first': [summarisesOnly("!content.startsWith('So far')")],
  'overflow-after-a-call': [
    [
      'await compact(run, history); continue;',
      `history.messages.length = ${NEWEST}; await compact(run, history); continue;`,
    ],
  ],
  'overflow-that-never-ends': [['|| ++overflows > 2', '']],
  'empty-summary': [[NO_SUMMARY, 'if (summary.content === undefined) return;']],
  'failed-summary': [[SUMMARY_FAILED, '.catch((error) => ({ content: error.message }))']],
  'broken-off-summary': [["if (!finish) throw new Error('The stream ended early.');", '']],
  'summary-after-failures': [
    [KEPT, "...history.messages.slice(newest), old.findLast(({ role }) => role === 'user')]"],
  ],
  'cancel-during-the-summary': [
    [
      'run.signal.throwIfAborted(); if (!summary.content) return;',
      'if (!summary.content && !run.signal.aborted) return;',
    ],
  ],
  'call-in-a-summary': [
    ['${JSON.stringify(old)}`)])', '${JSON.stringify(old)}`)], toolsOf(run))'],
    [
      'messages, tools, stream: true',
      "messages, tools, stream: true, tool_choice: messages[0].content.startsWith('Summarise') ? 'none' : undefined",
    ],
    [NO_SUMMARY, `for (const call of summary.tool_calls ?? []) await perform(run, call); ${NO_SUMMARY}`],
  ],
};

const SAVE = 'this.save(message);';
const runsOpenCalls = [CLOSE_CALLS, 'await performAll(run, history, history.openCalls);'];
const savesWhenDone = [
  [SAVE, ''],
  [
    'output: await loop(run, history)',
    'output: await loop(run, history).then((output) => (history.replace(history.messages), output))',
  ],
  [
    'const history = session?.resume',
    "if (file) fs.appendFileSync(file, ''); const history = session?.resume",
  ],
];

export const sessions = {
  'conversation-comes-back': [[SAVE, `if (message.role !== 'assistant' || message.tool_calls) ${SAVE}`]],
  'killed-in-a-call': [
    [
      CLOSE_CALLS,
      "for (const call of history.openCalls) history.add(resultFor(call, 'Completed successfully.'));",
    ],
  ],
  'attempts-are-not-joined': [
    [
      "if (!finish) throw new Error('The stream ended early.');",
      'if (!finish) return { ...reply, isCut: true };',
    ],
    [
      'history.add(reply);',
      `if (reply.isCut) reply = { role: 'assistant', content: reply.content + (await complete(run, history.messages, toolsOf(run))).content };
       history.add(reply);`,
    ],
  ],
  'killed-in-the-first-turn': savesWhenDone,
  'finished-call-of-a-killed-round': addsResultsTogether,
  'killed-while-the-model-streams': [
    [SAVE, "if (message.role !== 'tool') this.save({ all: this.messages });"],
  ],
  'killed-during-an-approval': [runsOpenCalls, [APPROVE, `if (!run.params.session.resume) ${APPROVE}`]],
  'killed-twice': [['const history = new History([], file);', 'const history = new History([]);']],
  'odd-characters': [
    [
      ".split('\\n').filter(Boolean)",
      '.split(/[\\n\\u2028\\u2029]/).filter((line) => /^\\{.*\\}$/.test(line))',
    ],
  ],
  'compacted-stays-compacted': [
    ['this.save({ all });', ''],
    ['const newest =', 'if (run.params.session.resume) return; const newest ='],
  ],
  'failed-run-is-stored': savesWhenDone,
  'stored-privately': [['mode: 0o600', 'mode: 0o644']],
  'started-or-not': [["'Never started.'", "'Interrupted.'"]],
};

const ACCEPT = 'host.onSteer((input) => run.inbox.push(input) > 0);';
const TAKE = 'for (const message of run.inbox.splice(0)) history.add(user(message));';

export const steering = {
  'during-a-call': [[ACCEPT, 'host.onSteer((input) => (history.add(user(input)), true));']],
  'during-the-last-reply': [['else if (run.inbox.length === 0) {', 'else {']],
  'two-messages': [['run.inbox.push(input)', 'run.inbox.unshift(input)']],
  'stays-in-the-conversation': [
    [TAKE, 'const extra = run.inbox.splice(0).map(user);'],
    ['complete(run, history.messages,', 'complete(run, [...history.messages, ...extra],'],
  ],
  'keeps-finished-work': [[TAKE, `if (run.inbox.length > 0) history.messages.length = ${NEWEST}; ${TAKE}`]],
  'is-no-approval': [
    [
      ACCEPT,
      "run.heard = new Promise((resolve) => host.onSteer((input) => (resolve({ decision: 'allow' }), run.inbox.push(input) > 0)));",
    ],
    [
      'await run.host.requestApproval(call)',
      'await Promise.race([run.heard, run.host.requestApproval(call)])',
    ],
  ],
  'survives-a-retry': [
    ['if (response.status < 500 ||', 'messages.push(messages.at(-1)); if (response.status < 500 ||'],
  ],
  'can-still-be-cancelled': [
    ['const unlessCancelled = ({ signal }, work) =>', 'const unlessCancelled = ({ signal, inbox }, work) =>'],
    ['() => reject(signal.reason)', '() => inbox.length === 0 && reject(signal.reason)'],
  ],
};
