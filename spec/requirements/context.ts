import type { Chapter } from '../kit/chapter.js';

export const context: Chapter = {
  name: 'context',
  title: 'Skills and memories',
  summary: '',
  charts: [],
  capabilities: {},
  requirements: [],
};
