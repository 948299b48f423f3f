// `harness acp` with a model of its own, for tests that each play one prompt and look at what came of it.
import { resultsOf, say, script } from '../../test/harness.js';
import { ASK, acp, chosen } from './client.js';

/** `flags` is a list, or a function of the model if they are to name it in another way. */
export async function editor(at, flags, options) {
  let queued = [];
  const nextReply = (request) => {
    const reply = queued.shift() ?? say('Done.');
    return typeof reply === 'function' ? reply(request) : reply;
  };
  const model = script(...Array(50).fill(nextReply));
  const client = await acp(at, Array.isArray(flags) ? [...model.flags, ...flags] : flags(model), {
    clientCapabilities: { session: { notices: {} } },
    ...options,
  });

  /** `answers` are for the permission requests, in order. Any further one is denied. */
  async function play(replies, { sessionId, answers = [] } = {}) {
    queued = [...replies];
    const [updatesBefore, requestsBefore, asked] = [client.updates().length, model.requests.length, []];
    function answer({ id, method, params }) {
      if (method !== ASK) return;
      const given = answers[asked.push(params.toolCall) - 1] ?? 'deny';
      client.send({ id, ...(typeof given === 'string' ? { result: chosen(given) } : given) });
    }
    client.incoming.on('message', answer);
    sessionId ??= await client.open();
    const { result, error } = await client.prompt(sessionId);
    client.incoming.off('message', answer);
    const [updates, requests] = [client.updates().slice(updatesBefore), model.requests.slice(requestsBefore)];
    const ofKind = (kind) => updates.filter(({ sessionUpdate }) => sessionUpdate === kind);
    return {
      sessionId,
      stop: result?.stopReason ?? error.data?.stop.kind ?? error.message,
      asked,
      requests,
      results: requests.length > 0 ? resultsOf(requests.at(-1)) : [],
      offered: requests[0]?.tools.map(({ name }) => name),
      statuses: ofKind('tool_call_update').map(({ status }) => status),
      notices: ofKind('notice').map(({ title }) => title),
      usage: ofKind('usage_update').at(-1),
      text: ofKind('agent_message_chunk')
        .map(({ content }) => content.text)
        .join(''),
    };
  }
  return { ...client, model, play };
}
