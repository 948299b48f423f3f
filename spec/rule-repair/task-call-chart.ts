import { setup } from 'xstate';
import { actions, cite, emit, guards } from '../kit/define.js';
import { fieldsOf, isOneOf } from '../kit/expression.js';
import { TASK_TOOLS } from './signals.js';

type Context = { readonly name: string };

const { context } = fieldsOf<Context, never>();

export const taskCall = setup({
  types: { context: {} as Context },
  guards: guards({ onlyReads: isOneOf(context.name, ...TASK_TOOLS) }),
  actions: actions({ readRules: emit('read-rules'), refuseCall: emit('refuse-call') }),
}).createMachine({
  id: 'task-call',
  description: 'One call by the task agent. No path leads to a change.',
  context: { name: '' },
  initial: 'asked',
  states: {
    asked: {
      always: [
        { guard: 'onlyReads', target: 'served', meta: cite('RULE-1') },
        { target: 'unsupported', meta: cite('RULE-2') },
      ],
    },
    served: { type: 'final', entry: 'readRules' },
    unsupported: { type: 'final', entry: 'refuseCall' },
  },
});
