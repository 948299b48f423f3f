// The names have their own file, so that a command can declare its options without loading the reporters.
export const REPORTER_NAMES = ['pretty', 'json', 'tap', 'junit', 'markdown', 'html', 'badge'] as const;

export type ReporterName = (typeof REPORTER_NAMES)[number];
