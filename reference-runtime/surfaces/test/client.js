// A bridge in a scratch home, spoken to line by line.
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';

/** A promise, and the function that settles it. */
export function barrier() {
  let open;
  const reached = new Promise((resolve) => {
    open = resolve;
  });
  return { open, reached };
}

/** A reply for the scripted model that never comes. `reached` settles when it is asked for. */
export function heldReply() {
  const { open, reached } = barrier();
  const reply = () => {
    open();
    return new Promise(() => {});
  };
  return { reached, reply };
}

export function connect(at, args, options) {
  const { child, ended } = at.start(args, options);
  const envelope = args[0] === 'acp' ? { jsonrpc: '2.0' } : {};
  const [received, taken, asked, incoming] = [
    [],
    new Set(),
    new Map(),
    new EventEmitter().setMaxListeners(0),
  ];
  createInterface({ input: child.stdout }).on('line', (line) => {
    received.push(JSON.parse(line));
    incoming.emit('message', received.at(-1));
  });
  const send = (message) => child.stdin.write(`${JSON.stringify({ ...envelope, ...message })}\n`);

  /** The first message that fits, or has that method, and that was not taken before. */
  async function next(wanted) {
    const fits = typeof wanted === 'string' ? ({ method }) => method === wanted : wanted;
    for (;;) {
      const found = received.find((message) => !taken.has(message) && fits(message));
      if (found) return taken.add(found) && found;
      const woken = await Promise.race([once(incoming, 'message'), ended]);
      if (!Array.isArray(woken)) throw new Error(`it ended before ${wanted}:\n${woken.stderr}`);
    }
  }

  function request(method, params = {}) {
    const id = `request-${asked.size}`;
    asked.set(id, method);
    send({ id, method, params });
    return next((message) => message.id === id);
  }

  async function answer(method, result) {
    const { id, params } = await next(method);
    send({ id, result });
    return params;
  }

  function leave() {
    child.stdin.end();
    return ended;
  }
  return { child, ended, received, incoming, asked, send, next, request, answer, leave };
}

export const ASK = 'session/request_permission';
export const chosen = (optionId) => ({ outcome: { outcome: 'selected', optionId } });

export async function acp(at, flags, { clientCapabilities = {}, ...options } = {}) {
  const client = connect(at, ['acp', ...flags], options);
  await client.request('initialize', { protocolVersion: 1, clientCapabilities });
  const place = { cwd: at.workspace, mcpServers: [] };
  return {
    ...client,
    async open(more) {
      const { result, error } = await client.request('session/new', { ...place, ...more });
      if (error) throw new Error(error.message);
      return result.sessionId;
    },
    load: (sessionId, more) => client.request('session/load', { ...place, sessionId, ...more }),
    prompt: (sessionId, text = 'Go.', ...more) =>
      client.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }, ...more] }),
    updates: () => client.received.flatMap(({ params }) => params?.update ?? []),
  };
}

export const HELLO = { clientInfo: { name: 'test', version: '1' }, capabilities: { experimentalApi: true } };
export const LOOKUP = {
  type: 'function',
  name: 'lookup',
  description: 'Looks up.',
  inputSchema: { type: 'object' },
};

export async function appServer(at, flags, options) {
  const client = connect(at, ['app-server', ...flags], options);
  await client.request('initialize', HELLO);
  client.send({ method: 'initialized' });

  async function thread(settings) {
    const { result, error } = await client.request('thread/start', settings);
    if (error) throw new Error(error.message);
    return result.thread.id;
  }
  async function turn(threadId, text = 'Go.', more = {}) {
    const { result } = await client.request('turn/start', {
      threadId,
      input: [{ type: 'text', text }],
      ...more,
    });
    const turnId = result.turn.id;
    const ofTurn = (wanted) =>
      client.received
        .filter(({ method, params }) => method === wanted && params.turnId === turnId)
        .map(({ params }) => params);
    return {
      interrupt: () => client.request('turn/interrupt', { threadId, turnId }),
      ending: async () =>
        (await client.next(({ method, params }) => method === 'turn/completed' && params.turn.id === turnId))
          .params.turn,
      items: () => ofTurn('item/completed').map(({ item }) => item),
      usage: () => ofTurn('thread/tokenUsage/updated').map(({ tokenUsage }) => tokenUsage),
    };
  }
  return { ...client, thread, turn };
}
