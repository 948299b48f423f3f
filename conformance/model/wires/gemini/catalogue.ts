import { contested, QUOTED_WITHOUT_LINK, quoted, rulesOf, sdkTypes } from '../../kit/rule.js';

export const rules = rulesOf(
  'gemini',
  {
    callWithoutResult: {
      requirement: 'WIRE-1',
      refusedWhen: 'A turn has more functionCall parts than functionResponse parts follow it.',
      remedy:
        'Answer each call in the next content, if need be with an error that says that it was interrupted.',
      evidence: quoted('google-gemini/gemini-cli#16415, from Vertex AI or Code Assist'),
    },
    splitResults: {
      requirement: 'WIRE-1',
      refusedWhen: 'The responses to one turn are spread over several contents.',
      remedy: "Put all of a turn's responses in one content.",
      evidence: contested('vertesia/llumiverse#620; only Vertex AI is known to do it'),
    },
    resultWithoutCall: {
      requirement: 'WIRE-2',
      refusedWhen: 'A functionResponse follows no turn with calls, or there are more responses than calls.',
      remedy: 'Remove the response, or put its call back just before it.',
      evidence: quoted('lobehub/lobehub#7298'),
    },
    opensWithCall: {
      requirement: 'WIRE-4',
      refusedWhen: 'The first content holds a functionCall.',
      remedy: 'Begin the history with a user content.',
      evidence: quoted('google-gemini/gemini-cli#26956'),
    },
    resultName: {
      requirement: 'WIRE-4',
      refusedWhen: 'A functionResponse has no name.',
      remedy: 'Give the response the name of its call.',
      evidence: quoted('cline/cline#12904'),
    },
    resultNotObject: {
      requirement: 'WIRE-4',
      refusedWhen: 'The response of a functionResponse is not an object.',
      remedy: 'Wrap the value, as in {"output": value}.',
      evidence: quoted('vercel/ai#3589'),
    },
    referenceInResult: {
      requirement: 'WIRE-4',
      refusedWhen: 'A "$ref" in a response names no media part of that response.',
      remedy: 'Send the value as JSON text, so that its "$ref" is not read as the name of a media part.',
      evidence: quoted('twentyhq/twenty#21712'),
    },
    textBesideResult: {
      requirement: 'WIRE-4',
      refusedWhen: 'A content holds other parts beside its functionResponse parts.',
      remedy: 'Put the text in a content of its own.',
      evidence: contested('Prism-Shadow/agenthub#189; only Vertex AI does it'),
    },
    emptyContent: {
      requirement: 'WIRE-4',
      refusedWhen: 'A content has no parts.',
      remedy: 'Leave the content out, or give it a part.',
      evidence: quoted('CherryHQ/cherry-studio#16196'),
    },
    emptyPart: {
      requirement: 'WIRE-4',
      refusedWhen: 'A part has neither data nor a thoughtSignature.',
      remedy: 'Leave the part out.',
      evidence: quoted('router-for-me/CLIProxyAPI#1292'),
    },
    endsWithModel: {
      requirement: 'WIRE-4',
      refusedWhen: "The last content is the model's.",
      remedy: 'End the conversation with a user content.',
      evidence: quoted('anomalyco/opencode#45359; older models accept it'),
    },
    missingSignature: {
      requirement: 'WIRE-5',
      refusedWhen: 'The first functionCall of a step in the current turn has no thoughtSignature.',
      remedy:
        'Send the thoughtSignature back beside its call. If it is lost, send "skip_thought_signature_validator".',
      evidence: quoted('vercel/ai#15550'),
    },
    alteredSignature: {
      requirement: 'WIRE-5',
      refusedWhen: 'A thoughtSignature is neither one that was issued nor a documented stand-in.',
      remedy:
        'Send the signature back exactly as it came, or "skip_thought_signature_validator" in its place.',
      evidence: quoted('google-gemini/gemini-cli#13467'),
      needsState: true,
    },
    signatureNotBase64: {
      requirement: 'WIRE-5',
      refusedWhen: 'A thoughtSignature is not base64.',
      remedy: 'Send the signature back exactly as it came, and do not join two.',
      evidence: quoted('crmne/ruby_llm#521'),
    },
    toolName: {
      requirement: 'WIRE-6',
      refusedWhen:
        'A function\'s name does not begin with a letter or "_", has another character than those allowed, or has over 128.',
      remedy: 'Begin with a letter or "_", and use at most 128 letters, digits, "_", ".", ":" and "-".',
      evidence: quoted('google-gemini/gemini-cli#9535'),
    },
    repeatedToolName: {
      requirement: 'WIRE-6',
      refusedWhen: 'Two functions have the same name.',
      remedy: 'Give each tool a name of its own.',
      evidence: quoted('tridz-dev/huf#341'),
    },
    twoSchemas: {
      requirement: 'WIRE-6',
      refusedWhen: 'A function has both parameters and parametersJsonSchema.',
      remedy: 'Send only parametersJsonSchema.',
      evidence: sdkTypes('@google/genai 2.32.0'),
    },
    schemaKeyword: {
      requirement: 'WIRE-6',
      refusedWhen: "A schema in parameters has a keyword that the API's Schema type lacks.",
      remedy: 'Remove the keyword. Or send the schema as parametersJsonSchema.',
      evidence: quoted('zed-industries/zed#44875'),
    },
    schemaTypeList: {
      requirement: 'WIRE-6',
      refusedWhen: 'A type in parameters is a list.',
      remedy: 'Give one type, with nullable if need be. Or send the schema as parametersJsonSchema.',
      evidence: quoted('zed-industries/zed#53919'),
    },
    schemaItems: {
      requirement: 'WIRE-6',
      refusedWhen: 'In parameters, an array has no items, or another type has them.',
      remedy: 'Give items to every array, and to nothing else. Or send the schema as parametersJsonSchema.',
      evidence: quoted('weave-os/router#83'),
    },
    schemaEnum: {
      requirement: 'WIRE-6',
      refusedWhen: 'An enum in parameters holds an empty text.',
      remedy: 'Remove the empty value. Or send the schema as parametersJsonSchema.',
      evidence: quoted('weave-os/router#83'),
    },
    schemaRequired: {
      requirement: 'WIRE-6',
      refusedWhen: 'In parameters, required names a property that is not defined.',
      remedy: 'Require only properties that are defined. Or send the schema as parametersJsonSchema.',
      evidence: quoted('probelabs/probe#569'),
    },
    schemaProperties: {
      requirement: 'WIRE-6',
      refusedWhen: 'In parameters, a type other than object has properties or required.',
      remedy: 'Give properties and required to objects only. Or send the schema as parametersJsonSchema.',
      evidence: quoted('anomalyco/opencode#11889'),
    },
    noContents: {
      requirement: 'WIRE-7',
      refusedWhen: 'There is no content.',
      remedy: 'Send at least one content.',
      evidence: quoted('vercel/ai#3775'),
    },
    role: {
      requirement: 'WIRE-7',
      refusedWhen: "A content's role is given, and is not user, model or function.",
      remedy: 'Use the role "user" or "model", and put instructions in systemInstruction.',
      evidence: QUOTED_WITHOUT_LINK,
    },
  },
  '1.1',
);
