import type { Report } from '../../../schemas/generated/index.js';
import { requirements } from '../../../spec/catalogue.js';
import { summaryOf } from '../../engine/case-result.js';
import { declaredIn } from './summary.js';

/** Packs, the shell and rule repair stand alone. Every other capability is about a loop. */
const chapterOf = (capability: string): string =>
  /^(hcp|shell|rules)(?=\.|$)/.exec(capability)?.[0] ?? 'loop';

/** The report without the chapters of which the runtime declares nothing, unless those are all that it has. */
export function withoutOtherChapters(report: Report): Report {
  const declared = [...declaredIn(report)].filter((id) => id !== 'core');
  const played = report.results.filter(({ status }) => status !== 'skipped');
  if (played.length === 0) return report;
  const chapters = new Set([...declared, ...played.map(({ capability }) => capability)].map(chapterOf));
  const results = report.results.filter(({ capability }) => chapters.has(chapterOf(capability)));
  const isRelevant = (id: string): boolean => chapters.has(chapterOf(requirements.get(id)?.capability ?? ''));
  const coverage = report.coverage && {
    ...report.coverage,
    requirements: {
      ...report.coverage.requirements,
      missed: report.coverage.requirements.missed.filter(isRelevant),
    },
  };
  return { ...report, results, summary: summaryOf(results), coverage };
}
