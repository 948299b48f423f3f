// Module hooks for an adapter's process. Its code lies in this package, which may be read-only, and its packages elsewhere.
import type { InitializeHook, ResolveHook } from 'node:module';

export interface Redirection {
  /** The URL of the folder whose imports are redirected. */
  readonly from: string;
  /** The URL of the file that they are resolved from instead. */
  readonly to: string;
}

let redirection: Redirection;

export const initialize: InitializeHook<Redirection> = (given) => {
  redirection = given;
};

export const resolve: ResolveHook = (specifier, context, next) => {
  const isOurs = /^(\.|harness-spec\/)/.test(specifier);
  const isRedirected = !isOurs && context.parentURL?.startsWith(redirection.from);
  return next(specifier, isRedirected ? { ...context, parentURL: redirection.to } : context);
};
