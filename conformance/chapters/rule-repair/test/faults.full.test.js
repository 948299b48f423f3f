// Rule stores that work but for one thing. `conformance mutate` covers the faults that a chart can have.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { ruleService } from '#dist/reference-runtime/surfaces/serve/rule-service.js';
import { testFaults } from '../../shell/test/one-fault.js';

// The service reports each scripted outage here.
t.capture(console, 'error');

const settings = (changed) => ({
  open: (params, next) => next({ ...params, settings: { ...params.settings, ...changed } }),
});
const answer = (method, change) => ({
  async [method](params, next, kit) {
    const given = await next(params);
    return { ...given, ...change(given, params, kit) };
  },
});
const turn = (change) => ({
  'turn-end': (params, next) => next({ ...params, turn: { ...params.turn, ...change(params.turn) } }),
});
/** `change` gets each value, null for an outage, with its metric and its turn. Turn 0 is a replay. */
const scores = (change) => ({
  async score(params, next) {
    const given = await next(params).catch(() => ({}));
    return Object.fromEntries(
      params.metrics.map((metric) => [
        metric,
        { value: change(given[metric]?.value ?? null, metric, params.turn) },
      ]),
    );
  },
});
const shifted = (by, applies) =>
  scores((value, metric, turn) => (value !== null && applies(turn, value, metric) ? value + by : value));
const isReplay = ({ turn_index }) => turn_index === 0;
const edit = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));
const afterOpening = (path, change) =>
  answer('open', (_given, { folder }) => edit(join(folder, path), change));
const beforeOpening = (change) => ({
  open(params, next) {
    edit(join(params.folder, 'rules.jsonl'), change);
    return next(params);
  },
});
const noticesIn = ({ folder }) =>
  readdirSync(join(folder, 'mailbox/pending')).map((name) => join(folder, 'mailbox/pending', name));
const lastRule = ({ folder }) =>
  JSON.parse(readFileSync(join(folder, 'rules.jsonl'), 'utf8').trim().split('\n').at(-1));
const addRule = ({ folder }, rule) =>
  appendFileSync(join(folder, 'rules.jsonl'), `${JSON.stringify(rule)}\n`);
const afterSettling = (change) => answer('settle', (_given, _params, { opened }) => void change(opened));
const everyoneReads = (method, sessionOf) => ({
  async [method](params, next, { call }) {
    await call('call', { run_id: params.run_id, session_id: sessionOf(params), name: 'harness_rules_read' });
    return next(params);
  },
});
const outageIsHealth = scores((value, metric) => value ?? (metric === 'outcome_correct' ? 1 : null));

await testFaults(t, 'rules', ruleService, {
  'breach-posts-notice': {
    'alerts at the threshold': settings({ thresholds: { outcome_correct: 0.901 } }),
    'has a lower threshold': settings({ thresholds: { outcome_correct: 0.5 } }),
  },
  'breaker-calls-a-person': {
    'trips late': settings({ breaker_notices: 3 }),
    'trips early': settings({ breaker_notices: 1 }),
    'cannot be resumed': { resume: () => ({ resumed: true }) },
  },
  'budget-spares-no-trial': { 'skips the round': { 'settle-validation': () => ({ done: true }) } },
  'candidate-outlives-a-failure': {
    'forgets whose the candidate is': afterSettling((opened) =>
      addRule(opened, { ...lastRule(opened), source_notice_id: null }),
    ),
  },
  'cool-down': {
    'posts early': settings({ alert_cooldown_turns: 1 }),
    'never posts again': settings({ alert_cooldown_turns: 0 }),
  },
  'damaged-log': {
    'removes the damaged line': beforeOpening((log) => log.replace(/.*Torn.*\n/, '')),
    'takes an unknown status for active': afterOpening('rules/global.md', (text) => `${text}- Trust me.\n`),
    'puts rules in the guide': afterOpening('rules.md', (text) => `${text}Round once.\n`),
    'puts candidates first': afterOpening('rules/global.md', (text) => text.split('\n').reverse().join('\n')),
  },
  'environment-never-free': {
    'names no cause': settings({ replay_env_wait_timeout_ms: 0, replay_timeout_ms: 20 }),
  },
  'failure-to-active-rule': {
    'wants a larger gain': shifted(-0.01, isReplay),
    'shows a replay every candidate': {
      call: async (params, next) => (await next(params)) && next({ ...params, session_id: 'other' }),
    },
  },
  'gate-on-regression': {
    'alerts on a fall of 0.15': shifted(-0.001, ({ turn_index }) => turn_index === 2),
    'always scores the calls': {
      score: (params, next) => next({ ...params, metrics: [...params.metrics, 'tool_correctness'] }),
    },
  },
  'gate-on-stall': {
    'takes 0.01 for progress': shifted(0.02, (_turn, value) => value === 0.41),
    'alerts on a high plateau': scores((value) => (value > 0.5 ? 0.4 : value)),
  },
  'harm-retires': {
    'keeps no win': { 'add-win': () => ({ added: true }) },
    'bears a loss of 0.05': shifted(0.01, (turn, value) => isReplay(turn) && value < 1),
  },
  'known-text-is-suppressed': {
    'forgets retired rules': afterOpening('rules.jsonl', (log) => log.replace('ROUND, once!', 'Gone.')),
    'knows no paraphrase': afterOpening('rules.jsonl', (log) => log.replace(/Check every[^"]*/, 'Gone.')),
  },
  'no-gain-retires': { 'takes 0.04 for a gain': shifted(0.01, isReplay) },
  'observer-leaves-old-notices': { 'does not only observe': settings({ observe_only: false }) },
  'observing-changes-nothing': {
    'journals nothing': afterSettling(({ folder }) => writeFileSync(join(folder, 'journal.jsonl'), '')),
    'feeds trials': afterSettling((opened) =>
      addRule(opened, { ...lastRule(opened), trial: { observed_sessions: ['a'] } }),
    ),
  },
  'one-candidate-an-episode': {
    'adds an active rule': afterSettling((opened) =>
      addRule(opened, { ...lastRule(opened), status: 'active' }),
    ),
    'adds two': afterSettling((opened) => addRule(opened, { ...lastRule(opened), id: 'r-2' })),
  },
  'outage-is-no-baseline': {
    'counts an outage': outageIsHealth,
    'leaves out healthy sessions': scores((value) => (value === 1 ? null : value)),
  },
  'outage-is-no-recovery': {
    'takes it for health': outageIsHealth,
    'takes it for zero': scores((value) => value ?? 0),
  },
  'preamble-holds-no-rule': {
    'names the scopes': answer('context', ({ text }) => ({ text: `${text} Scopes: billing.` })),
  },
  'repair-is-bounded': {
    'allows a turn more': settings({ repair_max_turns: 3 }),
    'counts no tokens': settings({ repair_max_output_tokens: 4096 }),
  },
  'repair-sees-its-evidence': {
    'redacts nothing': turn(() => ({
      trace: { calls: [{ name: 'pay', arguments: { amount: 7, other: 'made-up-value' } }] },
    })),
    'keeps no trace': turn(() => ({ trace: undefined })),
  },
  'repeat-is-held-back': {
    'posts each time': turn(({ turn_index }) => turn_index === 2 && { session_id: 'b' }),
    'knows no recovery': scores((value) => (value === 1 ? null : value)),
  },
  'replay-without-evidence': {
    'counts a replay that read nothing': everyoneReads('replay', ({ session_id }) => session_id),
    'takes an outage for zero': scores((value, metric) => value ?? (metric === 'outcome_correct' ? 0 : null)),
  },
  'resolution-cites-its-rule': {
    'takes a candidate for active': afterOpening('rules.jsonl', (log) => log.replace('candidate', 'active')),
  },
  'round-budget': { 'has none': settings({ validation_round_budget_ms: 0 }) },
  'scope-from-hint': {
    'takes no hint': turn(() => ({ rule_scope_hints: [] })),
  },
  'settle-skips-validation': {
    'counts no round': { 'validation-pending': () => ({ rounds: 0 }) },
    'says that a running round is done': answer('drain-validation', () => ({ done: true })),
    'starts a round to drain it': {
      'drain-validation': (params, _next, { call }) => call('settle-validation', params),
    },
  },
  'settle-times-out': { 'does not say so': answer('settle', () => ({ timed_out: false })) },
  'task-agent-cannot-write': {
    'adds the rule, and says that it did not': answer('call', (_given, params, { opened }) =>
      addRule(opened, { id: 'r-1', ...params.arguments }),
    ),
    'knows only that one name': answer(
      'call',
      (_given, { name }) => name !== 'harness_rule_add' && { ok: true, error: undefined },
    ),
  },
  'task-agent-reads': {
    'finds retired rules': afterOpening('rules.jsonl', (log) => log.replace('retired', 'active')),
    'gives tags no weight': answer('call', ({ rules }) => ({
      rules: rules?.map((rule) => ({ ...rule, score: 1 })),
    })),
    'reads any path': answer('call', (_given, { name }) => name === 'harness_rules_read' && { ok: true }),
  },
  'third-failure-sets-aside': {
    'tries for ever': afterSettling((opened) => {
      for (const file of noticesIn(opened))
        edit(file, (text) => text.replace(/"attempts": \d/, '"attempts": 0'));
    }),
  },
  'trial-against-baseline': {
    'has no baseline': beforeOpening((log) =>
      log.replaceAll(/"baseline_sessions":\d/g, '"baseline_sessions":0'),
    ),
    'wants no breach at all': beforeOpening((log) =>
      log.replaceAll('breached_sessions":1', 'breached_sessions":0'),
    ),
  },
  'trial-counts-readers': {
    'counts sessions that read nothing': everyoneReads('turn-end', ({ turn }) => turn.session_id),
    'counts an outage': outageIsHealth,
    'decides after four': settings({ trial_sessions: 4 }),
  },
  'turns-left-out': {
    'scores every turn': settings({ every_nth_turn: 1 }),
    'has no budget': settings({ max_evaluations: 0 }),
    'mends a malformed turn': turn(() => ({ turn_index: 1 })),
  },
  'unsafe-settings-refused': {
    'opens without validation': settings({ validation: undefined }),
    'opens with no turns': settings({ repair_max_turns: undefined }),
    'opens with no tokens': settings({ repair_max_output_tokens: undefined }),
    'opens with no time': settings({ repair_timeout_ms: undefined }),
  },
});
