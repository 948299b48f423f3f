import type { Chapter } from '../kit/chapter.js';

export const rules: Chapter = {
  name: 'rules',
  title: 'Rule repair',
  summary: '',
  charts: [],
  capabilities: {},
  requirements: [],
};
