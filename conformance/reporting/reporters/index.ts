import type { Report } from '../../../schemas/generated/index.js';
import { withFindings } from '../findings/findings.js';
import type { ReporterName } from './names.js';
import type { PrettyOptions } from './pretty.js';

export type Reporter = (
  report: Report,
  inColour: boolean,
  options?: PrettyOptions,
) => string | Promise<string>;

export const reporters = {
  pretty: async (report, inColour, options?: PrettyOptions) =>
    (await import('./pretty.js')).pretty(report, inColour, options),
  json: (report) => `${JSON.stringify(withFindings(report), null, 2)}\n`,
  tap: async (report) => (await import('./tap.js')).tap(report),
  junit: async (report) => (await import('./junit.js')).junit(report),
  markdown: async (report) => (await import('./markdown.js')).markdown(report),
  html: async (report) => (await import('./html.js')).htmlReport(report),
  badge: async (report) => (await import('./badge.js')).badge(report),
} satisfies Record<ReporterName, Reporter>;

export type { ReporterName };
