import t from 'tap';
import { confinedRun } from './scenarios.js';
import { throughLibrary } from './through-library.js';

t.test('[tools.confined-run] a listed program runs, and is held to the workspace and its scope', (t) =>
  confinedRun(t, throughLibrary),
);
