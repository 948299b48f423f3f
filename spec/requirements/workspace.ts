import type { Chapter } from '../kit/chapter.js';

export const workspace: Chapter = {
  name: 'workspace',
  title: 'Workspace tools',
  summary: '',
  charts: [],
  capabilities: {},
  requirements: [],
};
