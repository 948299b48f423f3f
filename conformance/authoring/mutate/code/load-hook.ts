// Node's module hooks for `preload.ts`: the given source stands in for each of some files.
import type { InitializeHook, LoadHook } from 'node:module';

let sources: Readonly<Record<string, string>> = {};

export const initialize: InitializeHook<typeof sources> = (byUrl) => {
  sources = byUrl;
};

export const load: LoadHook = (url, context, nextLoad) =>
  url in sources ? { format: 'module', source: sources[url], shortCircuit: true } : nextLoad(url, context);
