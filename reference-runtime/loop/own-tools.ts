// The tools that the loop answers itself.
import {
  ANSWER_TOOL,
  DESCRIBE_VERB,
  RECALL_TOOL,
  SEARCH_VERB,
  SKILL_TOOL,
} from '../../spec/loop/functions/offer.js';
import { describeTool, recall, searchTools, skillBody } from '../../spec/loop/functions/own-tools.js';
import type { Tool } from './options.js';
import type { RunState } from './run-state.js';

export function ownTools(run: RunState): Readonly<Record<string, Tool['run']>> {
  const { tools = [], skills, memories } = run.options;
  return {
    [ANSWER_TOOL](value, { call_id }) {
      run.answer = value;
      run.emit({ kind: 'answered', call_id, value });
      return { output: { accepted: true } };
    },
    [SEARCH_VERB]: (input) => searchTools(tools, input),
    [DESCRIBE_VERB]: (input) => describeTool(tools, input.name),
    [SKILL_TOOL]: (input) => skillBody(skills, input.name),
    [RECALL_TOOL]: (input) => recall(memories, String(input.id)),
  };
}
