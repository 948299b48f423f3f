// The capabilities that can be judged through a manifest.
import type { InitializeResult, Manifest } from '../../../schemas/generated/index.js';
import { capabilities } from '../../../spec/catalogue.js';

/** These can be judged from the requests, the tool calls and the ending alone. */
const ON_ANY_TRANSPORT = [
  'loop.follow-up',
  'loop.typed-stops',
  'loop.reasoning-replay',
  'loop.pause',
  'loop.retry',
  'loop.turn-ceiling',
  'loop.feedback',
  'loop.argument-feedback',
  'loop.gates',
  'loop.stable-prefix',
  'dialect.unnamed',
];

/** ACP demands these of every agent, so a manifest need not name them. */
const OF_EVERY_ACP_AGENT = ['acp.rules', 'loop.follow-up', 'loop.cancellation'];

const DECLARABLE: Readonly<Record<NonNullable<Manifest['transport']>, readonly string[]>> = {
  'command-line': [...ON_ANY_TRANSPORT, 'loop.wire-switch'],
  acp: [
    ...ON_ANY_TRANSPORT,
    ...OF_EVERY_ACP_AGENT,
    'loop.prompt-cancel',
    'approval.ask',
    ...['compaction', 'mcp', 'sessions', 'files', 'commands', 'delegation', 'steering', 'images'].map(
      (name) => `portable.${name}`,
    ),
  ],
};

export const isDeclarable = (id: string, { transport = 'command-line' }: Manifest): boolean =>
  DECLARABLE[transport].includes(id);

export function declarationOf(manifest: Manifest): Omit<InitializeResult, 'runtime'> {
  const { transport, wires, follow_up, unsupported = {}, roles, request_classes, mcp_transports } = manifest;
  const reason = transport === 'acp' ? 'It cannot be observed over ACP.' : 'A manifest cannot observe it.';
  const unobservable = [...capabilities.keys()]
    .filter((id) => id !== 'core' && !id.startsWith('wire.') && !isDeclarable(id, manifest))
    .map((id) => [id, reason]);
  const supported = [
    ...wires.map((wire) => `wire.${wire}`),
    ...(follow_up ? ['loop.follow-up'] : []),
    ...(transport === 'acp' ? OF_EVERY_ACP_AGENT.filter((id) => !Object.hasOwn(unsupported, id)) : []),
    ...(manifest.supported ?? []),
  ];
  return {
    supported: [...new Set(supported)],
    unsupported: { ...Object.fromEntries(unobservable), ...unsupported },
    model_name: manifest.model_name,
    roles,
    request_classes,
    mcp_transports: mcp_transports?.length ? mcp_transports : undefined,
  };
}
