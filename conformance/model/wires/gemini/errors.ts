import type { ProviderError } from '../../kit/provider-wire.js';

const STATUS_NAMES: Readonly<Record<number, string>> = {
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  409: 'ABORTED',
  429: 'RESOURCE_EXHAUSTED',
  499: 'CANCELLED',
  503: 'UNAVAILABLE',
  504: 'DEADLINE_EXCEEDED',
};

/** The provider sends no `retry-after`. The delay is among the details, and again in words. */
export function errorBody({ status: code, message, retryDelayMs }: ProviderError): object {
  const status = STATUS_NAMES[code] ?? (code >= 500 ? 'INTERNAL' : 'INVALID_ARGUMENT');
  if (retryDelayMs === undefined) return { error: { code, message, status } };
  const retryDelay = `${retryDelayMs / 1000}s`;
  const details = [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay }];
  return { error: { code, message: `${message}\nPlease retry in ${retryDelay}.`, status, details } };
}
