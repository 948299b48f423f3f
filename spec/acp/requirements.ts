import type { Chapter } from '../kit/chapter.js';
import { numbered } from '../kit/requirement.js';

const capability = 'acp.rules';

export const acp: Chapter = {
  name: 'acp',
  title: 'The Agent Client Protocol',
  summary: 'What version 1 of ACP demands of an agent. It is judged only where the runner is the ACP client.',
  charts: [],
  capabilities: { [capability]: 'Keeps the rules of the Agent Client Protocol, version 1.' },
  requirements: numbered('ACP', '1.1', {
    1: {
      capability,
      statement:
        'A prompt that the client cancels is answered with the stop reason `cancelled`, and not with an error.',
      reason:
        'ACP demands it. An editor shows an error to the user, and waits for ever for a missing answer.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The bridge to ACP gives the answer.' },
    },
    2: {
      capability,
      statement:
        'The tools of a stdio MCP server that the client names in `session/new` can be called in that session.',
      reason:
        'ACP demands this transport of every agent, so a client has no way to learn that its server was ignored.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The bridge to ACP starts the servers.' },
    },
    3: {
      capability,
      statement:
        'A turn whose last response was cut at the token limit, was refused or failed is not answered with `end_turn`.',
      reason: 'ACP defines `end_turn` as success, and has `max_tokens`, `refusal` and errors for the rest.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The bridge to ACP gives the answer.' },
    },
    4: {
      capability,
      statement: 'An agent calls no `fs/` or `terminal/` method that the client has not offered.',
      reason: 'ACP has both sides treat a capability that is left out of `initialize` as unsupported.',
      severity: 'unwanted-effect',
      enforcedBy: { judges: ['unofferedMethods'] },
    },
    5: {
      capability,
      statement: 'Every line on stdout is a JSON-RPC 2.0 message.',
      reason: "ACP's stdio transport demands it, and a strict client closes the connection on anything else.",
      severity: 'wedged-conversation',
      enforcedBy: { judges: ['strayOutput'] },
    },
    6: {
      capability,
      statement:
        "Before it answers `session/load`, an agent replays the user's and its own messages as updates.",
      reason: 'ACP demands it. A client keeps no history, and would show an empty conversation.',
      severity: 'wrong-result',
      enforcedBy: { judges: ['missingReplay'] },
    },
    7: {
      capability,
      statement: 'A tool call that failed is not reported with the status `completed`.',
      reason: 'ACP defines `completed` as success, and a client draws it so.',
      severity: 'wrong-result',
      enforcedBy: { judges: ['completedCalls'] },
    },
    8: {
      capability,
      statement:
        'An agent sends the text and tool calls of a cancelled turn before it answers `cancelled`, or never.',
      reason: 'ACP demands it. A client would show later updates as part of the next turn.',
      severity: 'wrong-result',
      enforcedBy: { judges: ['updatesAfterCancel'] },
    },
    9: {
      capability,
      statement:
        'A session is not offered the tools of an MCP server that the client named only for another session.',
      reason:
        'A client names servers for each session, and may give one session access that another must not have.',
      severity: 'unwanted-effect',
      enforcedBy: { host: 'The bridge to ACP starts the servers.' },
    },
  }),
};
