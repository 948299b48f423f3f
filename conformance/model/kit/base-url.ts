/** For a client that adds the version to the path itself, as Anthropic's does. */
export const withoutVersion = (baseUrl: string): string => baseUrl.replace(/\/v1$/, '');
