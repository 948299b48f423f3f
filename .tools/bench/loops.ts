// Starts the processes of a tool-loop benchmark.
import type { AdapterFolder } from '#dist/conformance/targets/protocol/adapter-folders.js';
import { cacheFolderOf } from '#dist/conformance/targets/protocol/adapter-packages.js';
import { BUILT } from './measure.js';
import type { LoopOrder, ResourceUse } from './processes/loop-process.js';
import type { ModelOrder } from './processes/model-process.js';
import { startWorker, type Worker } from './processes/worker.js';

export type LoopWorker = Worker<LoopOrder, ResourceUse>;

const LOOP_PROCESS = `${BUILT}/processes/loop-process.js`;

export const startModel = (home: string): Promise<Worker<ModelOrder, string>> =>
  startWorker(home, [`${BUILT}/processes/model-process.js`]);

export const startOwnLoop = (home: string, name: 'bare' | 'reference'): Promise<LoopWorker> =>
  startWorker(home, [LOOP_PROCESS, `${BUILT}/processes/${name}-loop.js`]);

export const startLibrary = (home: string, library: AdapterFolder): Promise<LoopWorker> =>
  startWorker(home, [
    'dist/conformance/targets/protocol/adapter-main.js',
    LOOP_PROCESS,
    cacheFolderOf(library),
    `dist/conformance/adapters/${library.name}/${library.name === 'pi' ? 'released-use' : 'plain-use'}.js`,
  ]);
