// Given to `node --import`, this makes the optional package look uninstalled.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

export const resolve = (specifier, context, next) =>
  next(specifier === '@everruns/bashkit' ? '@everruns/not-installed' : specifier, context);
