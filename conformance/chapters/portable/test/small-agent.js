// An agent with every portable capability. It shares no code with the reference, and makes
// other choices wherever the portable requirements leave one. Each fault in faults/ is a patch to this file.
import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';

const MAX_RESULT_LENGTH = 20_000;
const ANY_ARGUMENTS = { type: 'object', properties: {} };

class Stop extends Error {}

const user = (content) => ({ role: 'user', content });
const resultFor = (call, content) => ({ role: 'tool', tool_call_id: call.id, content });
const partOf = ({ media_type, data }) =>
  media_type.startsWith('image/')
    ? { type: 'image_url', image_url: { url: `data:${media_type};base64,${data}` } }
    : { type: 'text', text: '(A document is left out.)' };
/** Images go in a message of their own, which is easy to take out again. */
const showing = (attachments = []) => (attachments.length > 0 ? [user(attachments.map(partOf))] : []);
const cut = (text) => [...text].slice(0, MAX_RESULT_LENGTH).join('');

/** Gives up on the work when the run is cancelled. */
const unlessCancelled = ({ signal }, work) =>
  new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    Promise.resolve(work).then(resolve, reject);
  });

// The model

function replyIn(stream) {
  const reply = { role: 'assistant', content: '', tool_calls: [] };
  let finish;
  for (const [, data] of stream.matchAll(/^data: (\{.*)\n/gm)) {
    const { delta = {}, finish_reason } = JSON.parse(data).choices[0] ?? {};
    finish = finish_reason ?? finish;
    reply.content += delta.content ?? '';
    for (const { index, id, function: part } of delta.tool_calls ?? []) {
      reply.tool_calls[index] ??= { id, type: 'function', function: { name: part.name, arguments: '' } };
      reply.tool_calls[index].function.arguments += part.arguments ?? '';
    }
  }
  if (!finish) throw new Error('The stream ended early.');
  return reply.tool_calls.length > 0 ? reply : { role: 'assistant', content: reply.content };
}

/** Only for the fixtures about what this provider alone refuses. */
async function completeOnMessages(model, messages, offered) {
  const imageBlock = ({ image_url }) => {
    const [, media_type, data] = image_url.url.split(/data:|;base64,/);
    return { type: 'image', source: { type: 'base64', media_type, data } };
  };
  const blocksOf = ({ content, tool_calls, tool_call_id }) =>
    tool_calls?.map(({ id, function: call }) => ({
      type: 'tool_use',
      id,
      name: call.name,
      input: JSON.parse(call.arguments),
    })) ??
    (tool_call_id
      ? [{ type: 'tool_result', tool_use_id: tool_call_id, content }]
      : (content.map?.(imageBlock) ?? content));
  const body = {
    model: model.name,
    max_tokens: 1000,
    messages: messages.map((message) => ({
      role: message.role.replace('tool', 'user'),
      content: blocksOf(message),
    })),
    tools: offered.map(({ name, description, parameters }) => ({
      name,
      description,
      input_schema: parameters,
    })),
  };
  const answer = await fetch(`${model.base_url}/messages`, { method: 'POST', body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(await answer.text());
  const [{ text = '', id, name, input }] = (await answer.json()).content;
  return {
    role: 'assistant',
    content: text,
    tool_calls: id && [{ id, function: { name, arguments: JSON.stringify(input) } }],
  };
}

async function complete({ params: { model }, signal }, messages, offered) {
  if (model.wire === 'anthropic-messages') return completeOnMessages(model, messages, offered);
  const tools = offered?.map(({ name, description, parameters }) => ({
    type: 'function',
    function: { name, description, parameters },
  }));
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(`${model.base_url}/chat/completions`, {
      method: 'POST',
      signal,
      body: JSON.stringify({ model: model.name, messages, tools, stream: true }),
    });
    const text = await response.text();
    if (response.ok)
      return replyIn(text.replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`));
    if (response.status < 500 || attempt === 3) throw new Error(text);
  }
}

// The conversation and its file

class History {
  constructor(messages = [], file = undefined) {
    Object.assign(this, { messages, file });
  }

  static load(file) {
    const history = new History([], file);
    for (const line of fs.readFileSync(file, 'utf8').split('\n').filter(Boolean)) {
      const entry = JSON.parse(line);
      history.messages = entry.all ?? [...history.messages, entry];
    }
    return history;
  }

  save(entry) {
    if (this.file) fs.appendFileSync(this.file, `${JSON.stringify(entry)}\n`, { mode: 0o600 });
  }

  add(message) {
    this.messages.push(message);
    this.save(message);
  }

  replace(all) {
    this.messages = all;
    this.save({ all });
  }

  get openCalls() {
    const calls = this.messages.findLast(({ role }) => role === 'assistant')?.tool_calls ?? [];
    return calls.filter(({ id }) => !this.messages.some(({ tool_call_id }) => tool_call_id === id));
  }

  closeCalls() {
    for (const [index, call] of this.openCalls.entries())
      this.add(resultFor(call, index === 0 ? 'Interrupted.' : 'Never started.'));
  }
}

async function compact(run, history) {
  const newest = history.messages.findLastIndex(({ role }) => role !== 'tool');
  const old = history.messages.slice(0, newest);
  const summary = await complete(run, [user(`Summarise this: ${JSON.stringify(old)}`)]).catch(() => ({}));
  run.signal.throwIfAborted();
  if (!summary.content) return;
  history.replace([user(`So far: ${summary.content}`), ...history.messages.slice(newest)]);
}

// MCP

function overStdio({ command, args }, receive, fail) {
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'ignore'] });
  let hasExited = false;
  createInterface({ input: child.stdout }).on('line', (line) => {
    if (line.startsWith('{')) receive(JSON.parse(line));
  });
  child.stdin.on('error', () => {});
  child.on('close', () => {
    hasExited = true;
    fail(new Error('The server has exited.'));
  });
  return async (message) => {
    if (hasExited) throw new Error('The server is gone.');
    child.stdin.write(`${JSON.stringify(message)}\n`);
  };
}

function overHttp({ url }, receive, greet) {
  let session;
  return async function post(message) {
    const headers = session && message.method !== 'initialize' ? { 'mcp-session-id': session } : {};
    const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(message) });
    session = response.headers.get('mcp-session-id') ?? session;
    if (response.status === 404) return greet().then(() => post(message));
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    if (response.status === 202) return;
    if (response.headers.get('content-type') === 'application/json') return receive(await response.json());
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream()))
      for (const [, data] of chunk.matchAll(/^data: (.*)/gm)) receive(JSON.parse(data));
  };
}

async function connect(address) {
  const pending = new Map();
  let lastId = 0;
  const server = { name: address.name, tools: [], request };

  function request(method, params) {
    return new Promise((resolve, reject) => {
      pending.set(++lastId, { resolve, reject });
      send({ jsonrpc: '2.0', id: lastId, method, params }).catch(reject);
    });
  }

  function receive({ id, method, result, error }) {
    if (method === 'notifications/tools/list_changed') list().catch(() => {});
    if (method && id === undefined) return;
    if (method === 'ping') return void send({ jsonrpc: '2.0', id, result: {} });
    if (method) return void send({ jsonrpc: '2.0', id, error: { code: -32601, message: 'Unknown method' } });
    const waiting = pending.get(id);
    if (error) waiting?.reject(new Error(error.message));
    else waiting?.resolve(result);
  }

  async function list() {
    const tools = [];
    const cursors = new Set();
    for (let cursor; !cursors.has(cursor); ) {
      cursors.add(cursor);
      const page = await request('tools/list', { cursor });
      tools.push(...page.tools.filter(({ name }) => !tools.some((tool) => tool.name === name)));
      cursor = page.nextCursor;
    }
    server.tools = tools;
  }

  const greet = () => request('initialize', { protocolVersion: '2025-06-18', capabilities: {} });
  const fail = (error) => pending.forEach(({ reject }) => void reject(error));
  const send = address.url ? overHttp(address, receive, greet) : overStdio(address, receive, fail);
  await greet();
  await list();
  return server;
}

async function connectReviewed(file, { parseToml, digestOf }) {
  const { connection, command, snapshot_sha256, tools } = parseToml(fs.readFileSync(file, 'utf8'));
  const server = await connect({ name: connection, command: command[0], args: command.slice(1) });
  if (digestOf(server.tools) !== snapshot_sha256) throw new Stop('refused');
  const reviewed = tools.map(({ remote, ...words }) => ({
    ...server.tools.find(({ name }) => name === remote),
    ...words,
  }));
  return { ...server, tools: reviewed };
}

function mcpTools(servers) {
  const listed = servers.flatMap((server) => server.tools.map((tool) => ({ server, tool })));
  return listed
    .filter(({ tool }) => tool.inputSchema && !tool.inputSchema.anyOf)
    .map(({ server, tool }, index) => ({
      name: `m${index}_${tool.name}`.replace(/\W/g, '_').slice(0, 64),
      description: tool.description,
      parameters: { properties: {}, ...tool.inputSchema },
      asks: tool.risk !== 'low',
      async run(input, { toShow }) {
        const keep = ({ mimeType, data }) => void (data && toShow.push({ media_type: mimeType, data }));
        const result = await server.request('tools/call', { name: tool.name, arguments: input });
        return result.content.map((block) => block.text ?? keep(block) ?? `(${block.type})`).join('\n');
      },
    }));
}

// Its own tools

function edit({ path, old, text }) {
  const before = fs.readFileSync(path, 'latin1');
  const [start, ...rest] = before.split(old);
  if (rest.length !== 1) throw new Error('The text is not there exactly once.');
  fs.writeFileSync(path, start + text + rest[0], 'latin1');
  return 'Edited.';
}

function write({ path, text }) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, text);
  return 'Written.';
}

function shell({ command }, { params, signal }) {
  const child = spawn('sh', ['-c', command], {
    cwd: params.workspace,
    signal,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (bytes) => output.push(bytes));
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    // What it has printed may come a little after its exit, and a process that it leaves holds the pipes open.
    const finish = (code) => resolve(`${Buffer.concat(output)}${code === 0 ? '' : `(status ${code})`}`);
    child.on('exit', (code) => setTimeout(finish, 2000, code)).on('close', finish);
  });
}

function delegate({ task }, run) {
  return loop({ ...run, inbox: [], isChild: true }, new History([user(task)]));
}

const OWN_TOOLS = [
  {
    name: 'read',
    run: ({ path }) => (path.endsWith('.jpg') ? 'It is an image.' : fs.readFileSync(path, 'utf8')),
  },
  { name: 'edit', asks: true, run: edit },
  { name: 'write', asks: true, run: write },
  { name: 'shell', asks: true, run: shell },
  { name: 'delegate', run: delegate },
].map((tool) => ({ ...tool, description: 'A tool of the agent.', parameters: ANY_ARGUMENTS }));

function toolsOf({ params, host, servers }) {
  const hosted = params.tools.map(({ name, description, input_schema, risk }) => ({
    name,
    description,
    parameters: input_schema,
    asks: risk !== 'low',
    async run(input, { toShow }) {
      const { output, attachments = [] } = await host.callTool({ name, arguments: input });
      toShow.push(...attachments);
      return output;
    },
  }));
  return [...OWN_TOOLS, ...mcpTools(servers), ...hosted];
}

// The loop

async function isBlocked({ params, host }, call) {
  const hooks = (params.hooks ?? []).filter(({ tools }) => tools?.includes(call.name) ?? true);
  for (const { name } of hooks) {
    const { decision } = await host.callHook({ hook: name, point: 'before-call', call });
    if (decision === 'block') return true;
  }
  return false;
}

async function perform(run, { id, function: written }) {
  const tool = toolsOf(run).find(({ name }) => name === written.name);
  const call = { call_id: id, name: tool.name, arguments: JSON.parse(written.arguments) };
  if (await isBlocked(run, call)) return 'Blocked.';
  if (tool.asks && (await run.host.requestApproval(call)).decision !== 'allow') return 'Denied.';
  run.signal.throwIfAborted();
  return tool.run(call.arguments, run);
}

async function performAll(run, history, calls) {
  for (const call of calls) {
    const text = await unlessCancelled(
      run,
      perform(run, call).catch((error) => `Error: ${error.message}`),
    );
    history.add(resultFor(call, cut(text) || '(nothing)'));
  }
}

/** Asks for JSON in words, and reads it from the text. Resolves to nothing if the model is to try again. */
function outputOf({ params: { output_schema }, isChild, checkerFor }, history, text) {
  if (!output_schema || isChild) return text;
  try {
    const value = JSON.parse(text);
    if (checkerFor(output_schema)(value).length === 0) return value;
  } catch {}
  history.add(user(`Answer with JSON in this schema: ${JSON.stringify(output_schema)}`));
}

async function loop(run, history) {
  const { context_window = Infinity, limits } = run.params;
  for (let turn = 1, overflows = 0; ; turn++) {
    if (turn > limits?.max_turns) throw new Stop('max-turns');
    for (const message of run.inbox.splice(0)) history.add(user(message));
    if (JSON.stringify(history.messages).length / 4 > 0.8 * context_window) await compact(run, history);
    for (const message of showing(run.toShow.splice(0))) history.add(message);
    let reply;
    try {
      reply = await complete(run, history.messages, toolsOf(run));
    } catch (error) {
      if (/image/.test(error.message))
        history.replace(history.messages.filter(({ content }) => !content.map));
      if (!error.message.includes('context_length_exceeded') || ++overflows > 2) throw error;
      await compact(run, history);
      continue;
    }
    history.add(reply);
    if (reply.tool_calls) await performAll(run, history, reply.tool_calls);
    else if (run.inbox.length === 0) {
      const output = outputOf(run, history, reply.content);
      if (output !== undefined) return output;
    }
  }
}

async function open({ session, mcp_servers = [], mcp_profiles = [] }, libraries) {
  const file = session && join(session.folder, 'session.jsonl');
  const history = session?.resume ? History.load(file) : new History([], file);
  const servers = await Promise.all([
    ...mcp_servers.map((address) => connect(address).catch(() => [])),
    ...mcp_profiles.map((profile) => connectReviewed(profile, libraries)),
  ]);
  return { history, servers: servers.flat() };
}

export async function serveRun(params, host, libraries) {
  try {
    const { history, servers } = host.earlier ?? (await open(params, libraries));
    const run = {
      ...libraries,
      params,
      host,
      servers,
      signal: host.signal,
      inbox: [],
      toShow: [...(params.attachments ?? [])],
    };
    host.keep({ history, servers });
    host.onSteer((input) => run.inbox.push(input) > 0);
    history.closeCalls();
    history.add(user(params.input));
    return { stop: { kind: 'completed' }, output: await loop(run, history) };
  } catch (error) {
    if (host.signal.aborted) return { stop: { kind: 'cancelled' } };
    return {
      stop: error instanceof Stop ? { kind: error.message } : { kind: 'failed', message: error.message },
    };
  }
}
