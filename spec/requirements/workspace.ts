import type { Chapter } from '../kit/chapter.js';
import { numbered } from '../kit/requirement.js';

export const workspace: Chapter = {
  name: 'workspace',
  title: 'Workspace tools',
  summary: "The runtime's own tools: what they may read, write and run.",
  charts: [],
  capabilities: {
    'tools.files': 'Has tools that read, search and write the files of a workspace, and no others.',
    'tools.write-scope': 'Ordered rules say which paths may be written.',
    'tools.withheld': 'A tool that was asked for and cannot be given safely is reported, with the reason.',
    'tools.confined-run': 'Runs listed programs in a sandbox.',
    'tools.mcp': 'Publishes reviewed tools of MCP servers.',
  },
  requirements: [
    ...numbered('SCOPE', '1.0', {
      1: {
        capability: 'tools.write-scope',
        statement: 'A write that the scope refuses has no effect, and nobody is asked about it.',
        reason: 'The scope is a limit that no answer at a prompt can lift.',
      },
    }),
  ],
};
