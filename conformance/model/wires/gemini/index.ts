import { fieldsOf, type Inspection, type JsonObject } from '../../kit/inspection.js';
import type { Prompt, ProviderWire } from '../../kit/provider-wire.js';
import type { Signer } from '../../kit/signer.js';
import { readAttachments } from './attachments.js';
import { readContents } from './contents.js';
import { errorBody } from './errors.js';
import { encodeAnswer } from './frames.js';
import { field } from './proto-json.js';
import { checkSignatures } from './signatures.js';
import { readTools } from './tools.js';
import { checkEnding, checkPairs, historyOf } from './turns.js';

export const wire: ProviderWire = {
  requestIdHeader: 'x-request-id',
  overloadedStatus: 503,
  overflow: {
    message: 'The input token count (1100000) exceeds the maximum number of tokens allowed (1048576).',
  },
  typeErrorWording: (path, expected) => ({ message: `Invalid value at '${path}': expected ${expected}.` }),
  errorBody,
  tokenCount: (totalTokens) => ({ totalTokens }),
  open:
    (signer) =>
    (body, inspection, _text, { model = '' }) => {
      const prompt = readRequest(body, model, inspection, signer);
      const thinking = field(field(body, 'generationConfig'), 'thinkingConfig');
      const showsThoughts = field(thinking, 'includeThoughts') === true;
      return {
        prompt,
        respond: (answer) => encodeAnswer(answer, answer.model ?? model, showsThoughts, signer),
      };
    },
};

function readRequest(body: JsonObject, model: string, inspection: Inspection, signer: Signer): Prompt {
  const contents = readContents(inspection, body.contents);
  const tools = readTools(inspection, body.tools);
  checkPairs(inspection, contents);
  checkEnding(inspection, contents, model);
  const config = field(body, 'generationConfig');
  const maxOutputTokens = inspection.count(
    field(config, 'maxOutputTokens'),
    'generation_config.max_output_tokens',
    0,
  );
  checkSignatures(inspection, contents, model, signer);

  const instructions = [field(field(body, 'systemInstruction'), 'parts')]
    .flat()
    .map((part) => fieldsOf(part).text);
  const calling = field(field(body, 'toolConfig'), 'functionCallingConfig');
  const [forced, ...others] = [field(calling, 'allowedFunctionNames')].flat();
  return {
    model,
    instructions: instructions.filter((text) => typeof text === 'string' && text).join('\n\n'),
    history: historyOf(contents, signer),
    attachments: readAttachments(inspection, contents, model),
    tools,
    forcedTool:
      field(calling, 'mode') === 'ANY' && typeof forced === 'string' && others.length === 0
        ? forced
        : undefined,
    ...(field(calling, 'mode') === 'ANY' && {
      requiredTools: [forced, ...others].filter((name) => typeof name === 'string'),
    }),
    outputSchema: field(config, 'responseJsonSchema') ?? field(config, 'responseSchema'),
    maxOutputTokens,
  };
}
