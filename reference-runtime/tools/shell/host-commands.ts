// Answers a script's call of a builtin. Whatever the builtin does, there is a reply, and at once on a cancel.

import type { ShellCall, ShellReply } from '../../../schemas/generated/index.js';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import { conforms } from '../../../schemas/load/validate.js';
import { untilAborted } from '../../support/until-aborted.js';
import type { ShellBuiltin, ShellBuiltinContext } from './common/options.js';

export async function replyTo(
  call: ShellCall,
  builtin: ShellBuiltin | undefined,
  context: ShellBuiltinContext,
): Promise<ShellReply> {
  if (!builtin) return { stderr: `${call.name}: command not found\n`, exit_code: 127 };
  try {
    const reply = await untilAborted(() => builtin(call, context), context.signal);
    if (typeof reply === 'string') return { stdout: reply };
    if (!conforms('ShellReply', reply)) throw new Error('the host gave no readable reply');
    return { stdout: reply.stdout, stderr: reply.stderr, exit_code: reply.exit_code };
  } catch (error) {
    return { stderr: `${call.name}: ${messageOf(error)}\n`, exit_code: 1 };
  }
}
