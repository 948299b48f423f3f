import type { Chapter } from '../kit/chapter.js';

export const packs: Chapter = {
  name: 'packs',
  title: 'Harness Packs',
  summary: '',
  charts: [],
  capabilities: {},
  requirements: [],
};
