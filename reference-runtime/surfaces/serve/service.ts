import type { Adapter } from '../../../schemas/protocol/adapter.js';
import type { Spec } from '../../../spec/kit/step.js';

/** What one part of the reference adds to `harness serve`. It should load its heavy code on first use. */
export type Service = (spec: Spec) => Promise<Pick<Adapter, 'unsupported' | 'methods' | 'close'>>;
