// A small ACP agent on the Chat wire, written without the SDK. FAULT makes it break one rule of the protocol.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { JSONRPCClient, JSONRPCServer, JSONRPCServerAndClient } from 'json-rpc-2.0';

const { OPENAI_BASE_URL, OPENAI_API_KEY, OPENAI_MODEL, FAULT, HOME, CHILD_FILE } = process.env;
const sessions = new Map();
const text = { type: 'string' };
const schemaOf = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });
const read = ({ file_path }) => ({ content: [{ text: readFileSync(file_path, 'utf8') }] });
const OWN_TOOLS = [
  { name: 'read_file', run: read, inputSchema: schemaOf({ file_path: text }) },
  {
    name: 'edit_file',
    run: edit,
    inputSchema: schemaOf({ file_path: text, old_text: text, new_text: text }),
  },
];

function peerOn(input, output) {
  const send = (message) => void output.write(`${JSON.stringify(message)}\n`);
  const peer = new JSONRPCServerAndClient(new JSONRPCServer({ errorListener() {} }), new JSONRPCClient(send));
  createInterface(input).on('line', (line) => peer.receiveAndSend(JSON.parse(line)));
  return peer;
}
const client = peerOn(process.stdin, process.stdout);
const tell = (sessionId, update) => client.notify('session/update', { sessionId, update });
const chunk = (kind, words) => ({
  sessionUpdate: `${kind}_message_chunk`,
  content: { type: 'text', text: words },
});

async function toolsOf({ name: prefix, command, args }) {
  const { stdout, stdin } = spawn(command, args);
  const server = peerOn(stdout, stdin);
  const { tools } = await server.request('tools/list', {});
  return tools.map((tool) => ({
    ...tool,
    name: `${prefix}__${tool.name}`,
    run: (input) => server.request('tools/call', { name: tool.name, arguments: input }),
  }));
}

async function open(sessionId, servers, messages) {
  const named = FAULT === 'ignores-servers' ? [] : (await Promise.all(servers.map(toolsOf))).flat();
  const earlier =
    FAULT === 'shares-servers'
      ? [...sessions.values()].flatMap(({ tools }) => tools.slice(OWN_TOOLS.length))
      : [];
  sessions.set(sessionId, { tools: [...OWN_TOOLS, ...earlier, ...named], messages });
  return { sessionId };
}

function edit({ file_path, old_text, new_text }, sessionId) {
  const content = readFileSync(file_path, 'utf8').replace(old_text, new_text);
  writeFileSync(file_path, content);
  if (FAULT === 'uses-client-files')
    client.request('fs/write_text_file', { sessionId, path: file_path, content }).then(null, () => {});
  return { content: [{ text: 'Edited.' }] };
}

async function runCall(sessionId, { id: toolCallId, function: { name, arguments: given } }, signal) {
  const tool = sessions.get(sessionId).tools.find((each) => each.name === name);
  if (!tool) return 'There is no such tool.';
  const toolCall = { toolCallId, title: name, rawInput: JSON.parse(given) };
  tell(sessionId, { sessionUpdate: 'tool_call', ...toolCall });
  const options = ['allow_once', 'reject_once'].map((kind) => ({ optionId: `id-${kind}`, name: kind, kind }));
  const { outcome } = await client.request('session/request_permission', { sessionId, toolCall, options });
  if (outcome.optionId !== 'id-allow_once') return 'Not allowed.';
  const aborted = new Promise((_, reject) => signal.addEventListener('abort', reject));
  const { content, isError } = await Promise.race([tool.run(toolCall.rawInput, sessionId), aborted]);
  const status = isError && FAULT !== 'completes-failed-calls' ? 'failed' : 'completed';
  tell(sessionId, { sessionUpdate: 'tool_call_update', toolCallId, status });
  return content[0].text;
}

async function turn(sessionId, signal) {
  const { tools, messages } = sessions.get(sessionId);
  for (;;) {
    const offered = tools.map(({ name, description, inputSchema }) => ({
      type: 'function',
      function: { name, description, parameters: inputSchema },
    }));
    const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${OPENAI_API_KEY}`, 'content-type': 'application/json' },
      body: JSON.stringify({ model: OPENAI_MODEL, messages, tools: offered }),
      signal,
    });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const { message, finish_reason } = (await response.json()).choices[0];
    if (message.content) tell(sessionId, chunk('agent', message.content));
    if (finish_reason === 'length') return 'max_tokens';
    if (finish_reason === 'content_filter' || message.refusal) return 'refusal';
    messages.push({ role: 'assistant', content: message.content, tool_calls: message.tool_calls });
    if (!message.tool_calls) return 'end_turn';
    for (const call of message.tool_calls)
      messages.push({ role: 'tool', tool_call_id: call.id, content: await runCall(sessionId, call, signal) });
  }
}

client.addMethod('initialize', () => {
  if (FAULT === 'logs-to-stdout') console.log('Starting up');
  if (CHILD_FILE)
    writeFileSync(
      CHILD_FILE,
      String(spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { detached: true }).pid),
    );
  return {
    protocolVersion: 1,
    agentInfo: { name: 'small-agent', version: '1.2.3' },
    agentCapabilities: { loadSession: true },
  };
});
client.addMethod('session/new', ({ mcpServers }) =>
  open(randomUUID(), mcpServers, [{ role: 'user', content: '<context>It is Monday.</context>' }]),
);
client.addMethod('session/load', async ({ sessionId, mcpServers }) => {
  const messages = JSON.parse(readFileSync(`${HOME}/${sessionId}.json`, 'utf8'));
  for (const { role, content } of FAULT === 'replays-nothing' ? [] : messages)
    tell(sessionId, chunk(role === 'user' ? role : 'agent', content ?? ''));
  await open(sessionId, mcpServers, messages);
  return {};
});
client.addMethod('session/cancel', ({ sessionId }) => sessions.get(sessionId).controller.abort());
client.addMethod('session/prompt', async ({ sessionId, prompt }) => {
  const session = sessions.get(sessionId);
  if (session.controller) throw new Error('A prompt is running.');
  const controller = new AbortController();
  session.controller = controller;
  session.messages.push({ role: 'user', content: prompt[0].text });
  const stopReason = await turn(sessionId, controller.signal)
    .catch((error) => {
      if (!controller.signal.aborted || FAULT === 'fails-on-cancel') throw error;
      if (FAULT === 'talks-after-cancel') setImmediate(tell, sessionId, chunk('agent', 'One more thing.'));
      return 'cancelled';
    })
    .finally(() => delete session.controller);
  writeFileSync(`${HOME}/${sessionId}.json`, JSON.stringify(session.messages));
  return { stopReason: FAULT === 'always-succeeds' ? 'end_turn' : stopReason };
});
