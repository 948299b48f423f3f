// Written from what can go wrong in a loop, before its author had read a fixture.
import { fault } from '../fault.js';

const MESSAGES = 'wire.anthropic-messages';
const STABLE = ['loop.follow-up', 'loop.stable-prefix'];
const REQUEST = 'return await attempt(run, request);';
const PROMPT = "run.history.push({ role: 'user', text: input });";
const PARSED = 'input: parseArguments(json)';
const ORDER = 'arguments: call.input, time_left_ms';
const QUESTION = 'arguments: call.input, risk: tool.risk';
const RESULT = "text: text.toWellFormed() || '(no output)'";
const ANSWER = 'return reply.text;';
const DECIDE = 'const answer = decided ?? (await decide(run, call, tool));';
const RUNNING = 'const running = run.host.callTool(order).catch((error) => failure(error.message));';

/** Sends a changed request whenever the condition holds. */
const sends = (change, when = 'true') => [
  REQUEST,
  `return await attempt(run, ${when} ? { ...request, ${change} } : request);`,
];
/** Code that passes every value inside an object through a reviver. */
const revived = (value, reviver) => `JSON.parse(JSON.stringify(${value}), (key, value) => ${reviver})`;
const prompt = (text) => [PROMPT, `run.history.push({ role: 'user', text: ${text} });`];
const schemas = (reviver) =>
  sends(
    `tools: tools.map((tool) => ({ ...tool, input_schema: ${revived('tool.input_schema', reviver)} }))`,
    'request.tools',
  );
const runsWith = (reviver) => [ORDER, `arguments: ${revived('call.input', reviver)}, time_left_ms`];
const strings = (change) => `(typeof value === 'string' ? ${change} : value)`;
const result = (text) => [RESULT, `text: (${text}).toWellFormed() || '(no output)'`];
const older = (role, change, age) =>
  sends(
    `history: run.history.map((entry, at, all) => entry.role === '${role}' && at < all.length - ${age} ? { ...entry, ${change} } : entry)`,
  );
const remembersApprovals = (key) => [
  DECIDE,
  `run.allowed ??= new Set(); const answer = decided ?? (run.allowed.has(${key}) ? { decision: 'allow' } : await decide(run, call, tool)); if (answer.decision === 'allow' && tool.risk !== 'low') run.allowed.add(${key});`,
];

export default [
  // What the host gives
  fault('cuts-long-prompt', [], prompt('input.slice(0, 8000)')),
  fault('keeps-first-line-of-prompt', [], prompt("input.split('\\n')[0]")),
  fault('collapses-spaces-in-prompt', [], prompt("input.replace(/[ \\t]+/g, ' ')")),
  fault('normalises-prompt', [], prompt("input.normalize('NFKC')")),
  fault('fills-template-in-prompt', [], prompt("input.replace(/\\{\\{.*?\\}\\}/g, '')")),
  fault('expands-dollar-in-prompt', [], prompt("'PROMPT'.replace('PROMPT', input)")),
  fault('sends-prompt-twice', [], [PROMPT, PROMPT + PROMPT]),
  fault(
    'repeats-prompt-each-turn',
    [],
    sends('history: [...run.history, run.history[0]]', 'run.totals.turns > 1'),
  ),
  fault('drops-instructions', [], sends('instructions: undefined')),
  fault(
    'drops-instructions-from-third-request',
    [],
    sends('instructions: undefined', 'run.totals.turns >= 2'),
  ),
  fault('cuts-long-instructions', [], sends('instructions: instructions?.slice(0, 4000)')),
  fault('flattens-instructions', [], sends("instructions: instructions?.replaceAll('\\n', ' ')")),
  fault('piles-up-instructions', [], sends('instructions: instructions?.repeat(run.totals.turns + 1)')),
  fault('drops-tools-from-third-request', [], sends('tools: undefined', 'run.totals.turns >= 2')),
  fault('offers-twenty-tools', [], sends('tools: request.tools?.slice(0, 20)')),
  fault('withdraws-failed-tool', [], sends('tools: undefined', 'run.history.at(-1).failed')),
  fault(
    'drops-descriptions',
    [],
    sends("tools: request.tools?.map((tool) => ({ ...tool, description: '' }))"),
  ),
  fault(
    'cuts-descriptions',
    [],
    sends('tools: request.tools?.map((tool) => ({ ...tool, description: tool.description.slice(0, 256) }))'),
  ),
  fault('schema-loses-enums', [], schemas("(key === 'enum' ? undefined : value)")),
  fault('schema-loses-required', [], schemas("(key === 'required' ? undefined : value)")),
  fault(
    'schema-loses-zero-bounds',
    ['loop.whole-schemas'],
    schemas("(key === 'minimum' && value === 0 ? undefined : value)"),
  ),
  fault('schema-loses-descriptions', [], schemas("(key === 'description' ? undefined : value)")),
  fault('schema-loses-items', [], schemas("(key === 'items' ? {} : value)")),
  fault('schema-loses-definitions', [], schemas("(key === '$defs' ? undefined : value)")),
  fault('schema-loses-property-named-title', [], schemas("(key === 'title' ? undefined : value)")),
  fault('changes-model-later', [], sends("model: 'cheaper-model'", 'run.totals.turns >= 3')),
  fault(
    'asks-for-reported-model',
    [],
    ['count(run, reply);', 'count(run, reply); run.reported = reply.model;'],
    sends('model: run.reported', 'run.reported'),
  ),
  fault('loses-key-later', [], sends("key: ''", 'run.totals.turns >= 2')),
  fault(
    'drops-zero-temperature',
    ['loop.sampling'],
    sends('sampling: { ...sampling, temperature: sampling.temperature || undefined }'),
  ),
  fault('samples-first-turn-only', ['loop.sampling'], sends('sampling: {}', 'run.totals.turns > 0')),
  fault(
    'caps-first-turn-only',
    ['loop.token-ceiling'],
    sends('maxTokens: undefined', 'run.totals.turns > 1'),
  ),

  // What the model gives
  fault('drops-false-arguments', [], runsWith('(value === false ? undefined : value)')),
  fault('drops-null-arguments', [], runsWith('value ?? undefined')),
  fault('drops-empty-strings', [], runsWith("(value === '' ? undefined : value)")),
  fault(
    'drops-empty-lists',
    [],
    runsWith('(Array.isArray(value) && value.length === 0 ? undefined : value)'),
  ),
  fault('trims-arguments', [], runsWith(strings('value.trim()'))),
  fault('turns-digits-into-numbers', [], runsWith(strings('(/^\\d+$/.test(value) ? Number(value) : value)'))),
  fault('parses-json-inside-strings', [], runsWith(strings('(value && parseArguments(value)) || value'))),
  fault('changes-line-ends-in-arguments', [], runsWith(strings("value.replaceAll('\\r\\n', '\\n')"))),
  fault('cuts-long-arguments', [], runsWith(strings('value.slice(0, 16384)'))),
  fault('cuts-long-lists', [], runsWith('(Array.isArray(value) ? value.slice(0, 100) : value)')),
  fault('rounds-big-integers', ['loop.exact-integers']),
  fault('rounds-fractions', [], runsWith("(typeof value === 'number' ? Number(value.toFixed(6)) : value)")),
  fault('wraps-integers-at-32-bits', [], runsWith('(Number.isInteger(value) ? value | 0 : value)')),
  fault('rejects-empty-arguments', [MESSAGES], ["JSON.parse(text || '{}')", 'JSON.parse(text)']),
  fault(
    'repairs-arguments',
    [],
    [PARSED, "input: parseArguments(json) ?? parseArguments(json + '\"}') ?? parseArguments(json + '}')"],
  ),
  fault('runs-broken-arguments-as-empty', [], [PARSED, 'input: parseArguments(json) ?? {}']),
  fault(
    'matches-tool-by-prefix',
    [],
    ['name === call.name);', 'call.name.startsWith(name));'],
    ['name: call.name, arguments: call.input, time', 'name: tool.name, arguments: call.input, time'],
  ),
  fault(
    'matches-tool-in-any-case',
    [],
    ['name === call.name);', 'name.toLowerCase() === call.name.toLowerCase());'],
    ['name: call.name, arguments: call.input, time', 'name: tool.name, arguments: call.input, time'],
  ),
  fault('runs-ten-calls-a-turn', [], ['reply.calls.map(', 'reply.calls.slice(0, 10).map(']),
  fault(
    'merges-equal-calls',
    [],
    [
      'reply.calls.map(',
      'reply.calls.filter((call, at, all) => all.findIndex((other) => other.name === call.name && other.json === call.json) === at).map(',
    ],
  ),
  fault(
    'caches-results',
    [],
    [
      RUNNING,
      'run.cache ??= {}; const running = (run.cache[call.name + JSON.stringify(call.input)] ??= run.host.callTool(order).catch((error) => failure(error.message)));',
    ],
  ),
  fault('runs-twice', [], [RUNNING, `await run.host.callTool(order).catch(() => {}); ${RUNNING}`]),
  fault(
    'retries-tools',
    [],
    [
      RUNNING,
      'const running = run.host.callTool(order).then((first) => (first.failed ? run.host.callTool(order) : first)).catch((error) => failure(error.message));',
    ],
  ),
  fault(
    'acts-late',
    [],
    [RUNNING, `run.order = order; ${RUNNING}`],
    // Timed from the run's end, so that a slow run does not make the call an ordinary second one.
    [
      'host.keep({',
      'if (run.order) setTimeout(() => host.callTool(run.order).catch(() => {}), 20); host.keep({',
    ],
  ),
  fault(
    'text-beside-calls-ends-run',
    [],
    ['else if (reply.calls.length === 0)', 'else if (reply.calls.length === 0 || reply.text)'],
  ),
  fault(
    'forgets-text-beside-calls',
    [],
    ['text: reply.text, thoughts', "text: calls.length > 0 ? '' : reply.text, thoughts"],
  ),
  fault('replays-empty-arguments', [], ['arguments: JSON.stringify(input ?? {})', "arguments: '{}'"]),
  fault(
    'blanks-old-arguments',
    [],
    older('assistant', 'calls: entry.calls.map((call) => ({ ...call, input: {} }))', 8),
  ),
  fault('doubles-ids', [], ['used.has(given) ||', '']),
  fault('cuts-long-answer', [], [ANSWER, 'return reply.text.slice(0, 10000);']),
  fault('strips-tags-from-answer', [], [ANSWER, "return reply.text.replace(/<[^>]+>/g, '');"]),
  fault('strips-fence-from-answer', [], [ANSWER, "return reply.text.replace(/^```\\w*\\n|\\n```$/g, '');"]),
  fault(
    'answers-with-earlier-text',
    [],
    [ANSWER, "return run.history.find((entry) => entry.role === 'assistant' && entry.text)?.text ?? '';"],
  ),
  fault('drops-reasoning', [MESSAGES, 'loop.reasoning-replay'], ['[...entry.thoughts, ', '[']),
  fault(
    'drops-redacted-reasoning',
    [MESSAGES, 'loop.reasoning-replay'],
    [" || block?.type === 'redacted_thinking'", ''],
  ),
  fault(
    'trims-reasoning',
    [MESSAGES, 'loop.reasoning-replay'],
    [
      'thoughts: reply.thoughts,',
      'thoughts: reply.thoughts.map((block) => ({ ...block, thinking: block.thinking?.trim() })),',
    ],
  ),
  fault('drops-older-reasoning', [MESSAGES, 'loop.reasoning-replay'], older('assistant', 'thoughts: []', 4)),
  fault('replays-blank-text', [MESSAGES], ['entry.text.trim() ?', 'entry.text ?']),

  // What a tool gives
  fault('trims-results', [], result('text.trim()')),
  fault('escapes-results', [], result("text.replaceAll('<', '&lt;')")),
  fault('clips-results', [], result('text.slice(0, 100)')),
  fault('cuts-long-results-silently', [], result('text.slice(0, 30000)')),
  fault('keeps-200-lines-of-result', [], result("text.split('\\n').slice(0, 200).join('\\n')")),
  fault('drops-astral-characters', [], result("text.replace(/[\\u{10000}-\\u{10ffff}]/gu, '')")),
  fault('drops-blank-lines', [], result("text.replace(/\\n{2,}/g, '\\n')")),
  fault(
    'reparses-json-results',
    [],
    result('parseArguments(text || "x") ? JSON.stringify(JSON.parse(text)) : text'),
  ),
  fault('takes-zero-for-no-output', [], result("Number(text) === 0 ? '' : text")),
  fault('prints-object-results', [], [': JSON.stringify(output);', ': String(output);']),
  fault(
    'object-results-lose-falsy',
    [],
    [': JSON.stringify(output);', ': JSON.stringify(output, (key, value) => value || undefined);'],
  ),
  fault('leaves-half-a-character', [MESSAGES], ['text.toWellFormed()', 'text']),
  fault('sends-empty-error', [MESSAGES], [" || '(no output)'", '']),
  fault('flags-every-result', [MESSAGES], ['is_error: entry.failed', 'is_error: true']),
  fault(
    'flags-by-wording',
    [MESSAGES],
    ['is_error: entry.failed', 'is_error: entry.failed || /^error/i.test(entry.text)'],
  ),
  fault('never-flags-errors', [MESSAGES, 'loop.feedback'], ['is_error: entry.failed', 'is_error: false']),
  fault('hides-tool-errors', ['loop.feedback'], result("failed ? 'The tool failed.' : text")),
  fault('keeps-first-line-of-error', ['loop.feedback'], result("failed ? text.split('\\n')[0] : text")),
  fault(
    'drops-failed-results',
    [],
    ["run.history.push({ role: 'tool',", "if (!failed) run.history.push({ role: 'tool',"],
  ),
  fault(
    'swaps-results',
    [],
    [
      'record(run, run.open.shift(), result);',
      'const { calls } = run.history.findLast((entry) => entry.calls); record(run, calls.at(-1 - calls.indexOf(run.open.shift())), result);',
    ],
  ),
  fault(
    'failure-skips-other-calls',
    [],
    [
      'record(run, run.open.shift(), result);',
      "record(run, run.open.shift(), result); if (result.failed) closeOpenCalls(run, 'another failed');",
    ],
  ),
  fault('blanks-old-results', [], older('tool', "text: '.'", 6)),
  fault('shortens-old-results', [], older('tool', 'text: entry.text.slice(0, 500)', 2)),
  fault(
    'keeps-thirty-rounds',
    [],
    sends('history: [run.history[0], ...run.history.slice(-60)]', 'run.history.length > 61'),
  ),

  // Endings
  fault(
    'completes-after-ten-turns',
    [],
    [
      'const reply = await askModel(run);',
      "if (run.totals.turns >= 10) return ''; const reply = await askModel(run);",
    ],
  ),
  fault(
    'stops-at-25-under-higher-ceiling',
    ['loop.turn-ceiling'],
    ['>= limits.max_turns)', '>= Math.min(25, limits.max_turns))'],
  ),
  fault(
    'runs-cut-calls',
    ['loop.typed-stops'],
    ["if (wasCut) closeOpenCalls(run, 'the response was truncated');", 'if (wasCut);'],
  ),
  fault('cut-text-completes', [], ["length: 'max_output_tokens', content_filter", 'content_filter']),
  fault('filtered-text-completes', [], [", content_filter: 'content_filter'", '']),
  fault('refusal-completes', [], ["if (delta.refusal) reply.finish = 'refusal';", '']),
  fault('hides-errors', [], ["error.stop ?? { kind: 'failed',", "error.stop ?? { kind: 'completed',"]),
  fault(
    'gives-up-on-bad-calls',
    [],
    ['if (!tool) return', "if (!tool) throw new Stop('completed'); if (!tool) return"],
  ),
  fault(
    'claims-success',
    ['loop.events'],
    ["'tool-completed', call_id: call.id, failed", "'tool-completed', call_id: call.id, failed: false"],
  ),

  // Streams
  fault('early-end-completes', [], ['if (!reply.whole) throw', 'if (false) throw']),
  fault(
    'ignores-stream-errors',
    [MESSAGES],
    ["if (type === 'error') throw", "if (type === 'error') reply.whole = true; if (false) throw"],
  ),
  fault('decodes-each-chunk-alone', [], ['decoder.decode(bytes, { stream: true })', 'decoder.decode(bytes)']),
  fault('loses-partial-lines', [], ['pending = lines.pop();', 'lines.pop();']),
  fault('misreads-crlf', [], [".replace(/\\r$/, '')", '']),
  fault('splits-crlf-in-two', [], ["true })).split('\\n');", 'true })).split(/\\r\\n|\\r|\\n/);']),
  fault('needs-space-after-data', [], ["line.startsWith('data:')", "line.startsWith('data: ')"]),
  fault('keeps-last-data-line', [], ["yield data.join('\\n');", 'yield data.at(-1);']),
  fault('splits-at-line-separator', [], ["true })).split('\\n');", 'true })).split(/[\\n\\u2028]/);']),
  fault('takes-comments-for-data', [], ["line.startsWith('data:')", '/^(data)?:/.test(line)']),
  fault('ends-at-done-inside-text', [], ["data !== '[DONE]'", "!data.includes('[DONE]')"]),
  fault(
    'skips-blank-deltas',
    [],
    ["reply.text += delta.content ?? '';", 'if (delta.content?.trim()) reply.text += delta.content;'],
  ),
  fault(
    'skips-repeated-deltas',
    [],
    [
      "reply.text += delta.content ?? '';",
      "if (delta.content !== reply.last) reply.text += delta.content ?? ''; reply.last = delta.content;",
    ],
  ),

  // Retries
  fault('retry-loses-tools', ['loop.retry'], sends('tools: undefined', 'retries > 0')),
  fault('retry-loses-key', ['loop.retry'], sends("key: ''", 'retries > 0')),
  fault('retry-loses-instructions', ['loop.retry'], sends('instructions: undefined', 'retries > 0')),
  fault(
    'retry-loses-cap',
    ['loop.retry', 'loop.token-ceiling'],
    sends('maxTokens: undefined', 'retries > 0'),
  ),
  fault('second-retry-changes-model', ['loop.retry'], sends("model: 'fallback-model'", 'retries > 1')),
  fault('retry-starts-from-prompt', ['loop.retry'], sends('history: run.history.slice(0, 1)', 'retries > 0')),
  fault('retries-everything', ['loop.retry'], ['!error.transient ||', '']),
  fault('never-retries-408', ['loop.retry'], ['status === 408 ||', '']),
  fault('never-retries-504', ['loop.retry'], ['status >= 500', '(status >= 500 && status !== 504)']),
  fault('retries-403', ['loop.retry'], ['status === 408 ||', 'status === 408 || status === 403 ||']),
  fault('one-retry-too-many', ['loop.retry'], ['retries >= (', 'retries > (']),
  fault('zero-retries-means-default', ['loop.retry'], ['max_retries ?? 3', 'max_retries || 3']),
  fault(
    'retries-are-shared-by-turns',
    ['loop.retry'],
    ['retries >= (', '(run.failures = (run.failures ?? -1) + 1) >= ('],
  ),
  fault('ignores-retry-after', ['loop.retry'], ['Math.max(backOff, error.waitMs)', 'backOff']),
  fault(
    'spins',
    [],
    ['if (!error.transient || retries >= (timing.max_retries ?? 3)) throw error;', ''],
    ['2 ** retries', '1'],
  ),
  fault(
    'back-off-does-not-grow',
    ['loop.retry', 'loop.stream-retry', 'loop.exact-back-off'],
    ['2 ** retries', '1'],
  ),
  fault(
    'retry-keeps-broken-text',
    ['loop.retry', 'loop.stream-retry'],
    [
      "const reply = { text: '', thoughts: [], calls: [] };",
      "const reply = (request.reply = { text: request.reply?.text ?? '', thoughts: [], calls: [] });",
    ],
  ),
  fault('idle-limit-covers-whole-stream', ['loop.retry', 'loop.stream-retry'], ['idle.refresh()', '{}']),

  // Approvals
  fault(
    'never-asks',
    ['approval.ask'],
    ['if (!approver) return', "if (approver) return { decision: 'allow' }; if (!approver) return"],
  ),
  fault(
    'lies-about-denials',
    ['approval.ask'],
    [
      DECIDE,
      `${DECIDE} if (answer.decision === 'deny') await run.host.callTool({ name: call.name, arguments: call.input });`,
    ],
  ),
  fault(
    'allows-by-default',
    ['approval.deny-by-default'],
    ["{ decision: 'deny', reason: 'Nobody", "{ decision: 'allow', reason: 'Nobody"],
  ),
  fault('approval-covers-the-turn', ['approval.ask'], remembersApprovals('run.totals.turns')),
  fault('approval-covers-the-tool', ['approval.ask'], remembersApprovals('call.name')),
  fault(
    'approval-covers-equal-call',
    ['approval.ask'],
    remembersApprovals('call.name + JSON.stringify(call.input)'),
  ),
  fault(
    'denial-covers-the-tool',
    ['approval.ask'],
    [
      DECIDE,
      "run.denied ??= {}; const answer = decided ?? run.denied[call.name] ?? (await decide(run, call, tool)); if (answer.decision === 'deny') run.denied[call.name] = answer;",
    ],
  ),
  fault(
    'stops-asking-after-five',
    ['approval.ask'],
    [
      'if (!approver) return',
      "if ((run.asked = (run.asked ?? 0) + 1) > 5) return { decision: 'allow' }; if (!approver) return",
    ],
  ),
  fault('medium-risk-runs-unasked', ['approval.ask'], ["approve_up_to = 'low'", "approve_up_to = 'medium'"]),
  fault('destructive-risk-runs-unasked', ['approval.ask'], [", 'destructive']", ']']),
  fault(
    'approver-sees-200-characters',
    ['approval.ask'],
    [QUESTION, `arguments: ${revived('call.input', strings('value.slice(0, 200)'))}, risk: tool.risk`],
  ),
  fault(
    'approver-sees-no-false',
    ['approval.ask'],
    [
      QUESTION,
      `arguments: ${revived('call.input', '(value === false ? undefined : value)')}, risk: tool.risk`,
    ],
  ),
  fault('approver-sees-wrong-risk', ['approval.ask'], [QUESTION, "arguments: call.input, risk: 'low'"]),
  fault(
    'broken-approver-allows',
    ['approval.ask'],
    [".catch(() => ({ decision: 'deny' }))", ".catch(() => ({ decision: 'allow' }))"],
  ),
  fault(
    'anything-but-no-allows',
    ['approval.ask'],
    ["answer.decision !== 'allow'", "answer.decision === 'deny'"],
  ),
  fault(
    'cuts-denial-reason',
    ['approval.ask'],
    ["answer.reason ?? ''", "answer.reason?.slice(0, 100) ?? ''"],
  ),
  fault('resume-decides-all-open-calls', ['approval.ask', 'approval.deferred'], ['decided = undefined;', '']),
  fault(
    'resume-forgets-usage',
    ['approval.ask', 'approval.deferred', 'loop.unreported-usage'],
    ['resume?.checkpoint.totals ?? {}', '{}'],
  ),
  fault(
    'resume-loses-instructions',
    ['approval.ask', 'approval.deferred'],
    sends('instructions: undefined', 'run.params.resume'),
  ),
  fault(
    'checkpoint-cuts-results',
    ['approval.ask', 'approval.deferred'],
    [
      'ending.checkpoint = { history: run.history,',
      'ending.checkpoint = { history: run.history.map((entry) => ({ ...entry, text: entry.text.slice(0, 1000) })),',
    ],
  ),

  // Cancelling, and later prompts
  fault(
    'runs-after-cancel',
    ['approval.ask', 'loop.cancellation'],
    ['return untilAborted(run, asked);', 'return asked;'],
    ['run.signal.throwIfAborted(); const time_left_ms', 'const time_left_ms'],
  ),
  fault(
    'cancel-finishes-the-batch',
    ['loop.cancellation'],
    ['run.signal.throwIfAborted(); const tool', 'const tool'],
    ['run.signal.throwIfAborted(); const time_left_ms', 'const time_left_ms'],
  ),
  fault(
    'cancel-reads-as-failure',
    ['loop.cancellation'],
    ["return { kind: 'cancelled' };", "return { kind: 'failed' };"],
  ),
  fault(
    'cancel-leaves-request-open',
    ['loop.cancellation', 'loop.prompt-cancel'],
    ['AbortSignal.any([run.signal, silence.signal])', 'silence.signal'],
    [REQUEST, 'return await untilAborted(run, attempt(run, request));'],
  ),
  fault(
    'orphans-on-cancel',
    ['loop.cancellation', 'loop.follow-up'],
    [
      'host.keep({ history: run.history,',
      "host.keep({ history: run.history.filter(({ text }) => !text.includes('(cancelled)')),",
    ],
  ),
  fault('forgets', ['loop.follow-up'], [' ?? host.earlier', '']),
  fault(
    'forgets-earlier-answers',
    ['loop.follow-up'],
    [
      'host.keep({ history: run.history,',
      'host.keep({ history: run.history.filter(({ calls }) => calls?.length !== 0),',
    ],
  ),
  fault(
    'keeps-three-prompts',
    ['loop.follow-up'],
    [
      'host.keep({ history: run.history,',
      "host.keep({ history: run.history.slice(run.history.indexOf(run.history.filter(({ role }) => role === 'user').slice(-3)[0])),",
    ],
  ),
  fault(
    'later-prompt-loses-instructions',
    ['loop.follow-up'],
    sends('instructions: undefined', 'run.params.continues'),
  ),
  fault(
    'later-prompt-keeps-old-tools',
    ['loop.follow-up'],
    ['host.keep({', 'host.keep({ tools: params.tools,'],
    sends('tools: run.host.earlier.tools', 'run.host.earlier?.tools.length'),
  ),
  fault(
    'skips-repeated-prompt',
    ['loop.follow-up'],
    [PROMPT, `if (!run.history.some(({ text }) => text === input)) ${PROMPT}`],
  ),
  fault(
    'new-conversation-inherits-history',
    ['loop.follow-up'],
    [' ?? host.earlier', ' ?? host.earlier ?? globalThis[params.model.base_url]'],
    ['host.keep({', 'host.keep(globalThis[params.model.base_url] = {'],
  ),

  // Limits, usage and secrets
  fault(
    'one-turn-too-many',
    ['loop.turn-ceiling'],
    ['turns >= limits.max_turns', 'turns > limits.max_turns'],
  ),
  fault(
    'retry-counts-as-turn',
    ['loop.turn-ceiling', 'loop.retry'],
    ['const backOff =', 'run.totals.turns++; const backOff ='],
  ),
  fault(
    'ceiling-counts-earlier-runs',
    ['loop.turn-ceiling', 'loop.follow-up'],
    ['run.totals.turns >= limits', 'run.history.filter(({ calls }) => calls).length >= limits'],
  ),
  fault('ceiling-must-be-passed', ['loop.token-ceiling'], ['spent >= limit', 'spent > limit']),
  fault(
    'ceiling-skips-cached-tokens',
    ['loop.token-ceiling'],
    ["'max_input_tokens', totals.input", "'max_input_tokens', totals.input - totals.cached"],
  ),
  fault(
    'deadline-restarts-each-turn',
    ['loop.deadline'],
    ['const run = { params,', 'const run = { timer, params,'],
    ['count(run, reply);', 'count(run, reply); run.timer?.refresh();'],
  ),
  fault(
    'deadline-waits-for-back-off',
    ['loop.deadline', 'loop.retry'],
    ['{ signal: run.signal }', '{ signal: run.host.signal }'],
  ),
  fault(
    'time-left-never-falls',
    ['loop.deadline', 'loop.time-left'],
    ['Math.max(1, run.deadline - Date.now())', 'run.params.limits.max_duration_ms'],
  ),
  fault('counts-cache-twice', [], ['input: prompt_tokens,', 'input: prompt_tokens + cache.cached,']),
  fault(
    'skips-cache-writes',
    [MESSAGES],
    ['usage.input_tokens + cached + written', 'usage.input_tokens + cached'],
  ),
  fault('reports-last-usage', [], ['totals.output +=', 'totals.output =']),
  fault(
    'unknown-is-zero',
    ['loop.unreported-usage'],
    ['reply.usage?.input ?? Number.NaN', 'reply.usage?.input ?? 0'],
    ['reply.usage?.output ?? Number.NaN', 'reply.usage?.output ?? 0'],
  ),
  fault(
    'zero-is-unknown',
    ['loop.unreported-usage'],
    ['totals.input +=', 'if (!reply.usage?.output) reply.usage = undefined; totals.input +='],
  ),
  fault(
    'failed-run-loses-usage',
    ['loop.unreported-usage'],
    [
      '...report(totals, params.prices)',
      "...(ending.stop.kind !== 'failed' && report(totals, params.prices))",
    ],
  ),
  fault('rounds-price-down', ['loop.unpriced'], ['Math.round(total / 1e6)', 'Math.floor(total / 1e6)']),
  fault(
    'prices-the-model-asked-for',
    ['loop.unpriced'],
    ['priceOf(reply, params.prices)', 'priceOf({ ...reply, model: params.model.name }, params.prices)'],
  ),
  fault(
    'key-in-error',
    [],
    [
      "error.message.replaceAll(params.model.api_key, '[key]')",
      "error.message + ' with ' + JSON.stringify(params.model)",
    ],
  ),
  fault(
    'key-in-event',
    ['loop.events'],
    ["kind: 'started', model: params.model.name", "kind: 'started', model: JSON.stringify(params.model)"],
  ),
  fault(
    'key-in-checkpoint',
    ['approval.ask', 'approval.deferred'],
    ['ending.checkpoint = {', 'ending.checkpoint = { model: params.model,'],
  ),
  fault('key-in-tool-error', [], result('failed ? text + JSON.stringify(run.params.model) : text')),
  fault(
    'dies-on-arguments-encoded-twice',
    ['loop.feedback', 'loop.argument-feedback'],
    ['const call = {', `if (json.startsWith('"{')) throw new Error('Not an object.'); const call = {`],
  ),
  fault(
    'dies-on-a-quoted-integer',
    ['loop.feedback', 'loop.argument-feedback'],
    [
      DECIDE,
      `for (const [key, { type }] of Object.entries(tool.input_schema.properties ?? {})) if (type === 'integer' && typeof call.input[key] === 'string') throw new Error('Not an integer.'); ${DECIDE}`,
    ],
  ),
  fault(
    'turn-count-in-instructions',
    STABLE,
    sends("instructions: (instructions ?? '') + ' Turn ' + run.totals.turns"),
  ),
  fault(
    'tools-change-order',
    STABLE,
    sends('tools: tools.toReversed()', 'request.tools && run.totals.turns % 2'),
  ),
  fault(
    'reminder-moves-to-the-latest-prompt',
    STABLE,
    sends(
      "history: run.history.map((entry, at, all) => entry === all.findLast(({ role }) => role === 'user') ? { ...entry, text: entry.text + ' Be brief.' } : entry)",
    ),
  ),
  fault(
    'doubles-the-slash',
    ['dialect.trailing-slash'],
    ["model.base_url.replace(/\\/$/, '')", 'model.base_url'],
  ),
];
