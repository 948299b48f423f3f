// What a call would send or start. Nothing runs, so it needs no grant or binding and leaves no record.
import { InputError } from '../../../schemas/load/diagnostic.js';
import { prepareCall } from '../../../schemas/packs/input.js';
import { commandOf, OWNER, type Pack } from '../../../schemas/packs/pack.js';
import { checkAccess } from '../access-check.js';
import { requestOf } from '../adapters/http.js';
import { faultOf, invalid, PackError } from '../fault.js';
import { MASK, Mask } from '../mask.js';

export type PlannedCall =
  | {
      readonly method: string;
      readonly url: string;
      readonly headers: Record<string, string>;
      readonly body?: string;
    }
  | { readonly argv: readonly string[]; readonly env: Record<string, string>; readonly stdin?: string };

export function planCall(pack: Pack, name: string, input: unknown, mask = new Mask([])): PlannedCall {
  const { id, adapter, binding, commands = {} } = pack.surface;
  const command = commandOf(pack, name);
  if (!command || !adapter)
    throw new PackError(
      faultOf('unknown-command', { id, principal: OWNER, name, names: Object.keys(commands) }),
    );
  let filled: ReturnType<typeof prepareCall>['filled'];
  try {
    ({ filled } = prepareCall(command, input));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw invalid(
      mask.text(error.diagnostics.map(({ cause }) => cause).join('; ')),
      error.diagnostics[0]?.remedy,
    );
  }
  const credentials = Object.entries(binding.credentials ?? {}).map(([key, place]) => ({
    ...place,
    name: key,
    secret: MASK,
  }));
  if (adapter.kind === 'http') {
    const request = requestOf({ adapter, credentials, filled });
    return mask.value({ ...request, headers: Object.fromEntries(request.headers) }) as PlannedCall;
  }
  const variables = credentials.flatMap(({ env, file }) => ((env ?? file) ? [[env ?? file, MASK]] : []));
  const env = { ...adapter.env, ...Object.fromEntries(variables) };
  return mask.value({ argv: [adapter.program, ...filled.argv], env, stdin: filled.stdin }) as PlannedCall;
}

export async function planInstalledCall(
  home: string,
  id: string,
  name: string,
  input: unknown,
  principal = OWNER,
): Promise<PlannedCall> {
  const { pack, record, mask } = await checkAccess({ home }, id, principal);
  if (!pack) throw new PackError(faultOf(record.digest ? 'changed' : 'unknown-pack', { id, principal }));
  return planCall(pack, name, input, mask);
}

export function plannedText(call: PlannedCall): string {
  if ('argv' in call) {
    const variables = Object.entries(call.env).map(([name, value]) => `env:   ${name}=${value}`);
    return [
      `argv:  ${JSON.stringify(call.argv)}`,
      ...variables,
      ...(call.stdin === undefined ? [] : [`stdin: ${call.stdin}`]),
    ].join('\n');
  }
  const headers = Object.entries(call.headers).map(([name, value]) => `${name}: ${value}`);
  return [`${call.method} ${call.url}`, ...headers, ...(call.body === undefined ? [] : ['', call.body])].join(
    '\n',
  );
}
