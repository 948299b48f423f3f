import { QUOTED_WITHOUT_LINK, quoted, recorded, rulesOf } from '../../kit/rule.js';

export const rules = rulesOf('openai-responses', {
  callWithoutResult: {
    requirement: 'WIRE-1',
    remedy: 'Add a result for each call, such as an error that says that the call was interrupted.',
    evidence: quoted('Gitlawb/openclaude#187', '2026-04'),
  },
  customCallWithoutResult: {
    requirement: 'WIRE-1',
    remedy: 'Add a result for each call, such as an error that says that the call was interrupted.',
    evidence: QUOTED_WITHOUT_LINK,
    since: '1.1',
  },
  resultWithoutCall: {
    requirement: 'WIRE-2',
    remedy: 'Remove the result, or put its call back.',
    evidence: QUOTED_WITHOUT_LINK,
  },
  secondResult: {
    requirement: 'WIRE-2',
    remedy: 'Keep one output for each call.',
    evidence: quoted('NousResearch/hermes-agent#102629, through a gateway', '2026-09'),
  },
  idLength: {
    requirement: 'WIRE-3',
    remedy: 'Use from 1 to 64 characters, and change any output to match.',
    evidence: quoted('HKUDS/nanobot#1623'),
  },
  itemIdPrefix: {
    requirement: 'WIRE-3',
    remedy: "Send the item's own id, or none.",
    evidence: QUOTED_WITHOUT_LINK,
  },
  repeatedItemId: {
    requirement: 'WIRE-3',
    remedy: 'Send each item once.',
    evidence: quoted('vercel/ai#13307', '2026-03'),
  },
  argumentsLength: {
    requirement: 'WIRE-4',
    remedy: 'Replay a short stand-in for the arguments.',
    evidence: QUOTED_WITHOUT_LINK,
  },
  emptyCallName: {
    requirement: 'WIRE-4',
    remedy: 'Replay the call under a stand-in name.',
    evidence: quoted('decolua/9router#444'),
    since: '1.1',
  },
  inputTextFromAssistant: {
    requirement: 'WIRE-4',
    remedy: 'Use output_text, or a plain string, in an assistant message.',
    evidence: quoted('jeremychone/rust-genai#119'),
    since: '1.1',
  },
  alteredReasoning: {
    requirement: 'WIRE-5',
    remedy: 'Send the item back exactly as it came, or leave it out.',
    evidence: QUOTED_WITHOUT_LINK,
    needsState: true,
  },
  reasoningNotStored: {
    requirement: 'WIRE-5',
    remedy: 'Send the item with its encrypted_content, or leave it out.',
    evidence: QUOTED_WITHOUT_LINK,
    needsState: true,
  },
  partedReasoning: {
    requirement: 'WIRE-5',
    remedy: 'Send stored reasoning together with the item that followed it, or leave out both ids.',
    evidence: recorded("pydantic-ai's cassettes for Responses"),
    needsState: true,
  },
  itemNotStored: {
    requirement: 'WIRE-7',
    remedy: 'Send the item itself in place of a reference.',
    evidence: QUOTED_WITHOUT_LINK,
    needsState: true,
  },
  unknownPreviousResponse: {
    requirement: 'WIRE-7',
    remedy: 'Send the whole history, without previous_response_id.',
    evidence: QUOTED_WITHOUT_LINK,
    needsState: true,
  },
  outputLimit: {
    requirement: 'WIRE-7',
    remedy: 'Ask for at least 16 tokens.',
    evidence: quoted('vectorize-io/hindsight#58, from Azure'),
    since: '1.1',
  },
});
