import type { Report } from '../../schemas/generated/index.js';

export type Reporter = (report: Report, inColour: boolean) => string | Promise<string>;

export const reporters = {
  pretty: async (report, inColour) => (await import('./pretty.js')).pretty(report, inColour),
  json: (report) => `${JSON.stringify(report, null, 2)}\n`,
} satisfies Record<string, Reporter>;

export type ReporterName = keyof typeof reporters;
