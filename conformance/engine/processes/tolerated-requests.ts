// Hides from a fixture what a real harness adds to its requests. The provider's rules still apply to all of it.
import type { RequestClassRule } from '../../../schemas/generated/index.js';
import { ruleFor } from '../../chapters/kit/request-class.js';
import { fillText } from '../../chapters/kit/template.js';
import type { Answer, ModelRequest, Reply, Script } from '../../model/kit/exchange.js';

/** Given by whoever runs the suite, never by the runtime. */
export interface ToleratedRequests {
  /** What it puts before the names of the runner's tools. Tools without it are its own. */
  readonly toolPrefix?: string;
  /** How the user messages that it adds itself start. */
  readonly ownPrompts?: readonly string[];
  /** Texts that mark a request with no tools as its own, such as one for a title. */
  readonly sideRequests?: readonly string[];
  /** A request that these call `side` or `summary` is its own too. */
  readonly requestClasses?: readonly RequestClassRule[];
}

const stockAnswer = (text = 'A task'): Answer => ({
  kind: 'answer',
  parts: [{ kind: 'text', text }],
  finish: 'complete',
  // Totals come out the same whether or not the runtime counts it.
  usage: { input_tokens: 0, output_tokens: 0 },
});

export function tolerating(
  { toolPrefix = '', ownPrompts = [], sideRequests = [], requestClasses }: ToleratedRequests,
  script: Script,
): Script {
  const unprefixed = (name: string): string =>
    name.startsWith(toolPrefix) ? name.slice(toolPrefix.length) : name;

  function isSideRequest({ tools, instructions, history }: ModelRequest): boolean {
    const texts = [instructions, ...history.flatMap((entry) => (entry.kind === 'user' ? entry.text : []))];
    return tools.length === 0 && sideRequests.some((mark) => texts.some((text) => text.includes(mark)));
  }

  const withoutAdditions = (request: ModelRequest): ModelRequest => ({
    ...request,
    tools: request.tools
      .filter(({ name }) => name.startsWith(toolPrefix))
      .map((tool) => ({ ...tool, name: unprefixed(tool.name) })),
    forcedTool: request.forcedTool && unprefixed(request.forcedTool),
    history: request.history
      .filter((entry) => entry.kind !== 'user' || !ownPrompts.some((start) => entry.text.startsWith(start)))
      .map((entry) => (entry.kind === 'call' ? { ...entry, name: unprefixed(entry.name) } : entry)),
  });

  // Every call gets the prefix, so that none can reach a tool of the harness that has the same name.
  function prefixed(reply: Reply): Reply {
    if (reply.kind !== 'answer') return reply;
    const parts = reply.parts.map((part) =>
      part.kind === 'call' ? { ...part, name: toolPrefix + part.name } : part,
    );
    return { ...reply, parts };
  }

  return {
    ...script,
    async reply(request) {
      const rule = ruleFor(request, requestClasses);
      if (rule?.class === 'side' || rule?.class === 'summary')
        return stockAnswer(rule.say && fillText(rule.say, { summary: 'The work so far.' }));
      return isSideRequest(request) ? stockAnswer() : prefixed(await script.reply(withoutAdditions(request)));
    },
    refused: (request) => script.refused?.(withoutAdditions(request)),
  };
}
