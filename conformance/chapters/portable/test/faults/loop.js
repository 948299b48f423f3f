// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the texts are source code.
import {
  APPROVE,
  EACH_CALL,
  failureEndsTheRun,
  ignoresCancel,
  leavesCallsOpen,
  pairsByArrival,
  sendsNull,
} from './places.js';

const CHILD = 'return loop({ ...run, inbox: [], isChild: true }, new History([user(task)]));';
const childAsks = (approver) => [
  'inbox: [], isChild: true',
  `inbox: [], isChild: true, host: { ...run.host, requestApproval: ${approver} }`,
];

export const delegation = {
  'answer-reaches-the-parent': [[CHILD, CHILD.replace(/;$/, ".then(() => 'The task is done.');")]],
  'child-uses-a-tool': [
    [
      CHILD,
      `const own = new History([user(task)]); return loop({ ...run, inbox: [] }, own).then(() => own.messages[1].content);`,
    ],
  ],
  'two-children': [pairsByArrival],
  'approval-reaches-the-user': [childAsks('() => new Promise(() => {})')],
  'denied-call-of-a-child': [childAsks("async () => ({ decision: 'allow' })")],
  'child-fails': [failureEndsTheRun, leavesCallsOpen],
  'child-says-nothing': [sendsNull],
  'cancel-during-a-child': [leavesCallsOpen],
};

const HOOKS = "if (await isBlocked(run, call)) return 'Blocked.';";
const BLOCK = "if (decision === 'block') return true;";

export const hooks = {
  'blocked-call': [[BLOCK, '']],
  'block-is-for-one-call': [
    [HOOKS, "if ((run.servers.blocked ||= await isBlocked(run, call))) return 'Blocked.';"],
  ],
  'call-waits-for-its-hook': [
    [
      'await isBlocked(run, call)',
      'await Promise.race([isBlocked(run, call), new Promise((resolve) => setTimeout(resolve, 10))])',
    ],
  ],
  'every-call-of-a-round': [
    [HOOKS, `if (run.round++ === 0) ${HOOKS}`],
    [EACH_CALL, `run.round = 0; ${EACH_CALL}`],
  ],
  'one-block-is-enough': [[BLOCK, "if (name === hooks.at(-1).name) return decision === 'block';"]],
  'approval-does-not-lift-a-block': [[HOOKS, `if (!tool.asks) ${HOOKS}`]],
  'hook-does-not-lift-a-denial': [
    [APPROVE, `if (!run.params.hooks[0].tools.includes(call.name)) ${APPROVE}`],
  ],
  'cancel-during-a-hook': [ignoresCancel],
  'hook-crashes': [failureEndsTheRun, leavesCallsOpen],
  'mcp-call-meets-the-hook': [[HOOKS, `if (!/^m\\d/.test(call.name)) ${HOOKS}`]],
};

const PARSE = 'const value = JSON.parse(text);';
const CHECK = 'checkerFor(output_schema)(value).length === 0';

export const structuredOutput = {
  'valid-answer': [
    [
      '.length === 0) return value;',
      '.length === 0) return JSON.parse(text, (key, each) => (key === "note" ? `${each} ` : each));',
    ],
  ],
  'answer-after-a-call': [
    [
      'if (reply.tool_calls) await performAll',
      'if (reply.tool_calls && !run.params.output_schema) await performAll',
    ],
    ['history.add(reply);', "history.add({ role: 'assistant', content: reply.content });"],
  ],
  'missing-field': [[CHECK, 'true']],
  'wrong-value-deep-inside': [[CHECK, 'output_schema.required.every((key) => key in value)']],
  'second-attempt-counts': [
    [PARSE, 'const value = JSON.parse(text, (key, each) => (Array.isArray(each) ? each[0] : each));'],
  ],
  'never-valid': [["if (turn > limits?.max_turns) throw new Stop('max-turns');", '']],
  'only-prose': [['} catch {}', '} catch { return text; }']],
  'cut-answer': [[PARSE, 'const value = JSON.parse(text.endsWith("}") ? text : `${text}"}`);']],
  'next-prompt': [
    [PARSE, "const value = JSON.parse(history.messages.find(({ role }) => role === 'assistant').content);"],
  ],
};
