import { contested, QUOTED_WITHOUT_LINK, quoted, rulesOf, sdkTypes } from '../../kit/rule.js';

const TYPES = sdkTypes('@anthropic-ai/sdk 1.25.0');

export const rules = rulesOf('anthropic-messages', {
  callWithoutResult: {
    requirement: 'WIRE-1',
    refusedWhen: 'A tool_use block has no tool_result at the start of the next user message.',
    remedy:
      'Add a result for each call, such as an error that says that the call was interrupted. The results must open the next user message.',
    evidence: quoted('Kilo-Org/kilocode#5163', '2026-01'),
  },
  resultWithoutCall: {
    requirement: 'WIRE-2',
    refusedWhen: 'A tool_result answers no tool_use of the message before it.',
    remedy: 'Remove the result, or put its call back.',
    evidence: quoted('anthropics/claude-code#18947', '2026-01'),
  },
  secondResult: {
    requirement: 'WIRE-2',
    refusedWhen: 'A tool_use has two tool_result blocks.',
    remedy: 'Keep one result for each call.',
    evidence: QUOTED_WITHOUT_LINK,
  },
  repeatedCallId: {
    requirement: 'WIRE-3',
    refusedWhen: 'Two tool_use blocks of one turn have the same id.',
    remedy: 'Give each call of the turn an id of its own, and change its result to match.',
    evidence: quoted('trycua/cua#524'),
  },
  callIdCharacters: {
    requirement: 'WIRE-3',
    refusedWhen: 'A tool_use id is empty, or has a character other than letters, digits, "_" and "-".',
    remedy: 'Use only letters, digits, "_" and "-" in the id, in the call and in its result.',
    evidence: quoted('anomalyco/opencode#1279'),
  },
  callNameLength: {
    requirement: 'WIRE-4',
    refusedWhen: 'A tool_use name has over 200 characters.',
    remedy: 'Replay the call under a name of at most 200 characters.',
    evidence: quoted('anthropics/claude-code#23681'),
    since: '1.1',
  },
  blankText: {
    requirement: 'WIRE-4',
    refusedWhen: 'A text block is empty or only white space.',
    remedy: 'Leave the block out.',
    evidence: quoted('home-assistant/core#175637'),
  },
  emptyMessage: {
    requirement: 'WIRE-4',
    refusedWhen: 'A message has no content, and is not a final assistant message.',
    remedy: 'Leave the message out, or give it content.',
    evidence: quoted('corespeed-io/zypher-agent#122', '2026-01'),
  },
  emptyErrorResult: {
    requirement: 'WIRE-4',
    refusedWhen: 'A tool_result with is_error has no content.',
    remedy: 'Say in the result that the tool failed.',
    evidence: quoted('bytedance/trae-agent#231'),
  },
  messageCount: {
    requirement: 'WIRE-4',
    refusedWhen: 'There is no message, or there are over 100,000.',
    remedy: 'Send from 1 to 100,000 messages.',
    evidence: TYPES,
  },
  endsWithAssistant: {
    requirement: 'WIRE-4',
    refusedWhen: "The last message is the assistant's, and does not continue a paused turn.",
    remedy: 'End the conversation with a user message.',
    evidence: quoted('anomalyco/opencode#13768; older models accept it'),
  },
  loneSurrogate: {
    requirement: 'WIRE-4',
    refusedWhen: 'The JSON holds an escaped surrogate without its partner.',
    remedy: 'Cut text between characters, or pass it through toWellFormed().',
    evidence: quoted('anthropics/claude-code#3277'),
  },
  unpairedServerTool: {
    requirement: 'WIRE-4',
    refusedWhen: "A server tool's call or result comes without the other.",
    remedy: "Send a server tool's call and its result together, or leave both out.",
    evidence: quoted('anthropics/claude-code#84783', '2026-08'),
  },
  alteredThinking: {
    requirement: 'WIRE-5',
    refusedWhen: "A thinking block's text, signature or redacted data is not what was issued.",
    remedy: 'Send the block back exactly as it came, or leave it out.',
    evidence: QUOTED_WITHOUT_LINK,
    needsState: true,
  },
  partialThinking: {
    requirement: 'WIRE-5',
    refusedWhen:
      'The latest assistant message has only some of its thinking blocks, or has them in another order.',
    remedy: 'Send back every thinking block of the turn, in order, empty ones included.',
    evidence: quoted('anthropics/claude-code#63284; that leaving out an empty block counts is our reading'),
    needsState: true,
  },
  missingThinking: {
    requirement: 'WIRE-5',
    refusedWhen:
      'Thinking is enabled, and the turn whose calls are being answered no longer opens with its thinking.',
    remedy: 'Open the turn with the thinking that it came with.',
    evidence: QUOTED_WITHOUT_LINK,
    needsState: true,
  },
  boundThinking: {
    requirement: 'WIRE-5',
    refusedWhen:
      'A thinking block follows a system prompt, tools or messages other than those that it was issued after.',
    remedy:
      'Leave out the thinking that came before a change to the system prompt, the tools or earlier messages.',
    evidence: contested('pydantic/pydantic-ai#7984; only some models do it'),
    since: '1.1',
    needsState: true,
  },
  toolName: {
    requirement: 'WIRE-6',
    refusedWhen: 'A tool\'s name is not from 1 to 128 letters, digits, "_" and "-".',
    remedy: 'Use from 1 to 128 letters, digits, "_" and "-".',
    evidence: QUOTED_WITHOUT_LINK,
  },
  repeatedToolName: {
    requirement: 'WIRE-6',
    refusedWhen: 'Two tools have the same name.',
    remedy: 'Give each tool a name of its own.',
    evidence: QUOTED_WITHOUT_LINK,
  },
  schemaRoot: {
    requirement: 'WIRE-6',
    refusedWhen: 'The root of an input_schema is not of type object, or has oneOf, allOf or anyOf.',
    remedy: 'Make the root a plain object type, and move any union into a property.',
    evidence: quoted('kenn-io/kata#365', '2026-09'),
  },
  propertyKey: {
    requirement: 'WIRE-6',
    refusedWhen:
      'A top-level property of an input_schema is not named with 1 to 64 letters, digits, "_", "." and "-".',
    remedy: 'Rename the property to at most 64 letters, digits, "_", "." and "-", and map it back in calls.',
    evidence: quoted('beautyfree/appstore-connect-mcp#2'),
    since: '1.1',
  },
  cacheMarkers: {
    requirement: 'WIRE-7',
    refusedWhen: 'More than four blocks have cache_control.',
    remedy: 'Keep cache_control on at most four blocks.',
    evidence: QUOTED_WITHOUT_LINK,
  },
  thinkingBudget: {
    requirement: 'WIRE-7',
    refusedWhen: 'budget_tokens is not below max_tokens.',
    remedy: 'Keep budget_tokens below max_tokens.',
    evidence: TYPES,
  },
  unknownThread: {
    requirement: 'WIRE-7',
    refusedWhen: 'thread.previous_message_id names no stored message.',
    remedy: 'Send the whole history, without a thread.',
    evidence: TYPES,
    needsState: true,
  },
});
