import type { Report } from '../../../schemas/generated/index.js';
import { withFindings } from '../findings/findings.js';

export type Reporter = (report: Report, inColour: boolean) => string | Promise<string>;

export const reporters = {
  pretty: async (report, inColour) => (await import('./pretty.js')).pretty(report, inColour),
  json: (report) => `${JSON.stringify(withFindings(report), null, 2)}\n`,
  tap: async (report) => (await import('./tap.js')).tap(report),
  junit: async (report) => (await import('./junit.js')).junit(report),
  markdown: async (report) => (await import('./markdown.js')).markdown(report),
  html: async (report) => (await import('./html.js')).htmlReport(report),
  badge: async (report) => (await import('./badge.js')).badge(report),
} satisfies Record<string, Reporter>;

export type ReporterName = keyof typeof reporters;
