// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the texts are source code.
import {
  ADD_RESULT,
  APPROVE,
  CLOSE_CALLS,
  cutsNothing,
  EACH_CALL,
  failureEndsTheRun,
  ignoresCancel,
  ignoresDenial,
  sendsNull,
} from './places.js';

const READ = "const before = fs.readFileSync(path, 'latin1');";
const WRITE = "fs.writeFileSync(path, start + text + rest[0], 'latin1');";
const ONCE = "if (rest.length !== 1) throw new Error('The text is not there exactly once.');";
const READ_TOOL = "fs.readFileSync(path, 'utf8')";
const writes = (text) => [
  WRITE,
  `const after = start + text + rest[0]; fs.writeFileSync(path, ${text}, 'latin1');`,
];
const replacesTheFile = [WRITE, `fs.rmSync(path); ${WRITE}`];
/** The edit starts from a copy of the file that was made earlier. */
const editsACopy = [READ, 'const before = edit.copies[path];'];
const copy = (path) => `(edit.copies ??= {})[${path}] = fs.readFileSync(${path}, 'latin1')`;

export const files = {
  'edit-changes-its-line': [writes("after.replace(/ +$/gm, '')")],
  'replacement-is-plain-text': [writes('before.replace(old, text)')],
  'write-makes-a-file': [['fs.writeFileSync(path, text);', 'fs.writeFileSync(path, text, "latin1");']],
  'crlf-is-kept': [writes("after.replaceAll('\\r\\n', '\\n')")],
  'mixed-line-ends-are-kept': [writes("after.replace(/\\r?\\n/g, '\\r\\n')")],
  'latin-1-is-kept': [
    [READ, "const before = fs.readFileSync(path, 'utf8');"],
    [WRITE, 'fs.writeFileSync(path, start + text + rest[0]);'],
  ],
  'byte-order-mark-is-kept': [[READ, 'const before = new TextDecoder().decode(fs.readFileSync(path));']],
  'mode-is-kept': [replacesTheFile],
  'link-stays-a-link': [replacesTheFile],
  'saved-since-the-read': [editsACopy, [READ_TOOL, `(${copy('path')})`]],
  'saved-during-the-approval': [editsACopy, [APPROVE, `${copy('call.arguments.path')}; ${APPROVE}`]],
  'denied-edit': [ignoresDenial],
  'denied-write': [[APPROVE, `fs.mkdirSync(dirname(call.arguments.path), { recursive: true }); ${APPROVE}`]],
  'allowed-after-a-cancel': [ignoresCancel],
  'text-is-not-there': [[ONCE, "if (rest.length === 0) return 'Edited.';"]],
  'text-is-there-twice': [[ONCE, ''], writes('before.replaceAll(old, text)')],
  'missing-file': [failureEndsTheRun],
  'two-edits-in-one-reply': [
    editsACopy,
    [
      EACH_CALL,
      `for (const { path } of calls.map((call) => JSON.parse(call.function.arguments))) ${copy('path')}; ${EACH_CALL}`,
    ],
  ],
  'one-huge-line': [cutsNothing],
  'cut-through-a-character': [
    ["[...text].slice(0, MAX_RESULT_LENGTH).join('')", 'text.slice(0, MAX_RESULT_LENGTH)'],
  ],
};

const STDIO = "['ignore', 'pipe', 'pipe']";

export const commands = {
  'runs-once-in-the-workspace': [['cwd: params.workspace', 'cwd: dirname(params.workspace)']],
  'failure-keeps-its-output': [['[child.stdout, child.stderr]', '[child.stdout]']],
  'denied-command': [ignoresDenial],
  'one-yes-is-for-one-command': [
    [
      APPROVE,
      "run.answer ??= await run.host.requestApproval(call); if (run.answer.decision !== 'allow') return 'Denied.';",
    ],
  ],
  'allowed-after-a-cancel': [ignoresCancel],
  'cancelled-is-not-finished': [
    ["'Interrupted.'", "'The tool had already completed; its output was discarded.'"],
  ],
  'cancel-keeps-a-finished-command': [[CLOSE_CALLS, 'history.messages.length = 0;']],
  'waits-for-input': [[STDIO, "['pipe', 'pipe', 'pipe']"]],
  'leaves-a-process-behind': [[".on('exit', (code) => setTimeout(finish, 2000, code))", '']],
  'huge-output': [cutsNothing],
  'output-is-not-text': [
    [ADD_RESULT, `if (text.includes('\\uFFFD')) throw new Error('Not UTF-8.'); ${ADD_RESULT}`],
  ],
  'fails-without-output': [sendsNull, ["${code === 0 ? '' : `(status ${code})`}", '']],
};
