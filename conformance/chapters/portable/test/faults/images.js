// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the texts are source code.
import { ADD_RESULT } from './places.js';

const keepsRefusedImages = [['if (/image/.test(error.message))', 'if (false)']];

export const images = {
  'in-a-prompt': [['attachments.map(partOf)', 'attachments.slice(0, 1).map(partOf)']],
  'document-in-a-prompt': [["'(A document is left out.)'", 'data']],
  'in-a-result': [['keep(block) ?? `(${block.type})`', "''"]],
  'among-other-results': [
    [ADD_RESULT, `${ADD_RESULT} history.messages.push(...showing(run.toShow.splice(0)));`],
  ],
  'from-a-host-tool': [['toShow.push(...attachments);', '']],
  'read-under-a-wrong-name': [["'It is an image.'", "fs.readFileSync(path, 'base64')"]],
  'refused-in-a-prompt': keepsRefusedImages,
  'refused-in-a-result': keepsRefusedImages,
  'refused-and-resumed': [
    [
      'history.replace(history.messages.filter(({ content }) => !content.map));',
      'history.messages = history.messages.filter(({ content }) => !content.map);',
    ],
  ],
  damaged: keepsRefusedImages,
  'too-wide': keepsRefusedImages,
  'wrong-label': keepsRefusedImages,
};
