// Says why an ACP agent may not have asked the scripted model. It prompts the agent once more, under observation.
import { stripVTControlCharacters } from 'node:util';
import type { WireName } from '../../../schemas/generated/index.js';
import { brief } from '../../chapters/kit/expectation.js';
import { RuntimeFault } from '../../chapters/kit/runtime-fault.js';
import type { Observed } from '../acp/observer.js';
import { type ProbeTarget, probe } from './probe.js';

const MAX_FILES = 12;

/** ACP's code for "authentication required". */
export const WANTS_LOGIN = /with error -32000\b/;

/** What the agent did instead, a sentence for each thing seen. */
export async function observeAgent(target: ProbeTarget, wire: WireName): Promise<string[]> {
  const { runtime } = target;
  let observed: Observed | undefined;
  await runtime.request('acp/observe', {});
  const seen = await probe(target, {
    wire,
    turns: [{ say: 'Hello.' }],
    async afterRun({ model: { base_url } }) {
      [observed] = (await runtime.request('acp/observed', { base_url })) as Observed[];
    },
  }).catch((error: unknown) => {
    if (!(error instanceof RuntimeFault)) throw error;
  });
  const { hosts = [], files = [], stderr = '', isTraced } = observed ?? {};
  const answer = String(seen?.result?.output ?? '').trim();
  const listed = files.slice(0, MAX_FILES).join(', ') + (files.length > MAX_FILES ? ', and more' : '');
  return [
    hosts.length > 0 && `It tried to connect to ${hosts.join(', ')}.`,
    files.length > 0 && `It ${isTraced ? 'looked for' : 'made'} these files in its home: ${listed}.`,
    isTraced === false && 'If strace is installed, this also lists the files that it looks for.',
    seen !== undefined && !seen.result && 'It ran out of time. If it is only slow, raise --timeout.',
    answer !== '' && `It answered: ${brief(answer, 300)}`,
    stderr !== '' && `It printed: ${stripVTControlCharacters(stderr)}`,
  ].filter((line) => line !== false);
}

export const HOW_TO_POINT_IT =
  'Look up in its manual how to add a provider with a base URL of your own, and how to make that model the default. Use {{base_url}} (or {{root_url}}, which lacks /v1), {{api_key}} and {{model}} as the values.';
