import type { Chapter } from '../kit/chapter.js';

export const delegation: Chapter = {
  name: 'delegation',
  title: 'Delegation',
  summary: '',
  charts: [],
  capabilities: {},
  requirements: [],
};
