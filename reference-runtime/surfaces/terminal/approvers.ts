// Who decides about a call above the approval ceiling.
import { InputError } from '../../../schemas/load/diagnostic.js';
import { conforms } from '../../../schemas/load/validate.js';
import type { AgentSettings } from '../../agent/settings.js';
import type { Approver } from '../../loop/options.js';
import { parsedIfJson } from '../../support/stored-files.js';
import { hasTerminal } from './keyboard.js';
import { oneLine } from './printable.js';
import { promptApprover } from './prompt-approver.js';
import { type Display, paint } from './screen.js';
import { pipedLines } from './stdin.js';

export interface ApprovalFlags extends AgentSettings {
  readonly approve?: 'auto' | 'prompt' | 'deny' | 'all' | 'caller';
  readonly yes?: boolean;
  readonly json?: boolean;
}

const deny = (reason: string) => ({ decision: 'deny', reason }) as const;

/** Each question takes the next line of stdin. Anything but a decision about that very call denies it. */
function callerApprover(): Approver {
  const lines = pipedLines();
  return async ({ call_id }) => {
    const next = await lines.next();
    if (next.done) return deny("the caller's input ended");
    const answer = parsedIfJson(next.value);
    if (!conforms('CallerDecision', answer)) return deny("the caller's answer is malformed");
    if (answer.call_id !== call_id) return deny('the caller answered about another call');
    return { decision: answer.decision, reason: answer.reason };
  };
}

function noTerminalApprover(screen: Display): Approver {
  const announced = new Set<string>();
  return ({ name, risk }) => {
    if (!announced.has(name)) {
      const remedy = `To allow it: --approve-up-to ${risk}`;
      screen.line(
        `${paint.yellow('warning:')} ${oneLine(name, 80)} is denied, with no terminal to ask at. ${remedy}`,
      );
    }
    announced.add(name);
    return deny('it needs approval, and there is no terminal to ask at');
  };
}

/** Whether nobody is there, and the flags do not say what to do about that. */
export const isUnattended = ({ approve = 'auto' }: ApprovalFlags): boolean =>
  approve === 'auto' && !hasTerminal();

export function approverFor(
  flags: ApprovalFlags,
  screen: Display,
  person = promptApprover(screen),
): Approver {
  const refuse = (cause: string, remedy: string): InputError =>
    new InputError({ code: 'bad-options', cause, remedy });
  switch (flags.yes ? 'all' : flags.approve) {
    case 'all':
      if (flags.approveUpTo)
        throw refuse('approving all conflicts with --approve-up-to', 'Keep one of the two.');
      return () => ({ decision: 'allow' });
    case 'deny':
      return () => deny('this run denies whatever needs approval');
    case 'caller':
      if (!flags.json) throw refuse('--approve caller answers events', 'Add --json.');
      return callerApprover();
    case 'prompt':
      if (hasTerminal()) return person;
      throw refuse(
        '--approve prompt needs a terminal on stdin and stderr',
        'Use --approve-up-to or --approve caller.',
      );
    default:
      return hasTerminal() ? person : noTerminalApprover(screen);
  }
}
