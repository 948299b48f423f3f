import { serverListing } from '../../../library-setup.js';
import { dottedName, illegalName, longName } from '../../../mcp-scenarios.js';
import { type ServerSetup, startServer } from '../../../plain-mcp-server.js';
import { type PlainUse, reproduce } from '../../../reproduction.js';
import { done } from '../../../scenario-parts.js';
import { using } from '../plain-use.js';

const wires = ['openai-responses', 'openai-chat'] as const;
const served =
  (setup: ServerSetup): PlainUse =>
  async (wire, baseUrl, write) =>
    using({ server: await startServer(setup, write) })(wire, baseUrl, write);

await reproduce(served(illegalName.server), wires, illegalName);
await reproduce(served(dottedName.server), wires, dottedName);
await reproduce(served(longName.server), ['openai-chat'], longName);
await reproduce(using({ server: serverListing(['one'], ['two']) }), wires, {
  fixture: 'portable/mcp-lists/every-page-is-read',
  alsoFails: ['portable/mcp-lists/empty-page-is-not-the-end'],
  fault: "a tool was on the second page of a server's list, and the model was not offered it",
  replies: [done],
  shows: ({ returned }, offered) =>
    returned?.text === 'Done.' && offered.map(({ name }) => name).join() === 'one',
});
