import { IMAGES_IN_RESULTS, imageAsText, PIXEL, reproduceWithServer } from '../../mcp-scenarios.js';
import { connect } from '../plain-use.js';

const [fixture = '', ...alsoFails] = IMAGES_IN_RESULTS;

await reproduceWithServer(connect, ['openai-chat'], {
  ...imageAsText,
  fixture,
  alsoFails,
  fault: 'the image of a result was left out, and the model was not told',
  shows: ({ ran }, _offered, requests) =>
    ran.length > 0 && requests.every(({ text }) => !text.includes(PIXEL)),
});
