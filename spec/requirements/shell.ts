import type { Chapter } from '../kit/chapter.js';

export const shell: Chapter = {
  name: 'shell',
  title: 'The virtual shell',
  summary: '',
  charts: [],
  capabilities: {},
  requirements: [],
};
