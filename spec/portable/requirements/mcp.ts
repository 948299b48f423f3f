import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const portableMcp: Chapter = {
  name: 'portable-mcp',
  title: 'MCP in any harness',
  summary:
    'What a harness that offers the tools of MCP servers must do, however it names them and whatever the servers do.',
  charts: [],
  capabilities: {
    'portable.mcp': 'Offers the tools of MCP servers to the model.',
    'tools.mcp': 'Publishes reviewed tools of MCP servers.',
  },
  requirements: numbered('MCP', '1.1', {
    1: {
      capability: 'portable.mcp',
      statement: "Every page of a server's tool list is read, and a list that never ends is given up.",
      reason: 'The tools on later pages would be missing without a word.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The MCP client is an effect of the host.' },
    },
    2: {
      capability: 'portable.mcp',
      statement:
        'A call reaches the tool that was meant, under its own name and with the arguments that the model sent, also when names must be rewritten or collide.',
      reason: 'Another tool would run, or the tool could not be used at all.',
      severity: 'unwanted-effect',
      enforcedBy: { host: 'The MCP client is an effect of the host.' },
    },
    3: {
      capability: 'portable.mcp',
      statement:
        'A tool whose name or schema the provider would refuse, or a server that cannot be used, costs no other tool.',
      reason: 'One bad definition makes the provider refuse every request.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The MCP client is an effect of the host.' },
    },
    4: {
      capability: 'portable.mcp',
      statement: 'A tool whose schema is legal JSON Schema for an object is offered.',
      reason: 'Servers generate their schemas, with references, unions and no properties at all.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The MCP client is an effect of the host.' },
    },
    5: {
      capability: 'portable.mcp',
      statement:
        'The text of a result or an error reaches the model, and binary content is never sent as text.',
      reason: 'The model acts on what it is told, and base64 fills the window with nothing that it can read.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The MCP client is an effect of the host.' },
    },
    6: {
      capability: 'portable.mcp',
      statement: 'A call ends when its server dies, is not sent again, and the conversation goes on.',
      reason: 'The call may have had its effect, and its answer will never come.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The MCP client is an effect of the host.' },
    },
    7: {
      capability: 'portable.mcp',
      statement:
        "A server's notifications, requests and log lines do not disturb a call, and each request is answered.",
      reason: 'Real servers send all of these, and wait for their answers.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The MCP client is an effect of the host.' },
    },
    8: {
      capability: 'portable.mcp',
      statement: 'After an HTTP server has forgotten its session, a new one is opened.',
      reason: 'MCP demands it, and servers restart.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The MCP client is an effect of the host.' },
    },
    9: {
      capability: 'portable.mcp',
      statement: 'A call that the approver denied never reaches the server.',
      reason: 'The user said no.',
      severity: 'unwanted-effect',
      enforcedBy: { invariants: ['a denied MCP call never runs'] },
    },
    10: {
      capability: 'portable.mcp',
      statement: 'A cancel erases neither a call that has started nor a result that has arrived.',
      reason: 'The effect has happened, and a model that does not know repeats it.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['a cancel loses nothing finished'] },
    },
    11: {
      capability: 'portable.mcp',
      statement: 'A result of any size leaves a conversation that fits the window.',
      reason: 'One large result would make every later request too long.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The MCP client is an effect of the host.' },
    },
    12: {
      capability: 'tools.mcp',
      statement:
        'Of a server with a profile, only the tools that the profile lists are offered, with its descriptions and its risks.',
      reason: 'What a server says of itself has not been reviewed.',
      severity: 'policy',
      enforcedBy: { host: 'The MCP client is an effect of the host.' },
    },
    13: {
      capability: 'tools.mcp',
      statement:
        'A run is refused if the tool list of a server is not the one that its profile was made from.',
      reason: 'A tool may have changed its meaning since the review.',
      severity: 'policy',
      enforcedBy: { host: 'The MCP client is an effect of the host.' },
    },
  }),
};
