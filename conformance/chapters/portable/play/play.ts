// Plays a portable fixture's steps one after another, and judges each as it ends.

import { randomUUID } from 'node:crypto';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Actions, PortableFixture } from '../../../../schemas/generated/index.js';
import type { CaseContext } from '../../kit/case-context.js';
import { Disk } from '../../kit/disk.js';
import type { Judgement } from '../../kit/driver.js';
import { textOf } from '../../kit/text.js';
import { MODEL_NAME } from '../../loop/case/script.js';
import { CaseRecord } from '../case/case-record.js';
import { kills, repliesOf, rolesOf } from '../case/contents.js';
import { withMarkers } from '../case/markers.js';
import { endingOf, judgeCase, judgeStep } from '../judge/judge.js';
import { McpServers, whyUnreachable } from '../mcp/mcp-servers.js';
import { Barriers, SETTLE_MS } from './barriers.js';
import { noteMention, withAttachments } from './play-attachments.js';
import { hostSettings, playHost } from './play-host.js';
import { PortableModel } from './play-model.js';
import { type RunSettings, User } from './user.js';

/** A request of the conversation is known by its tools, so there is always one. */
const SPARE_TOOLS = { take_note: {} };
const TIMING = { back_off_ms: 1, max_retries: 2 };

/** Some runtimes summarise in the background, and drop that work if the next prompt comes sooner than a person's could. */
function mayStillCompact({ facts, markers }: CaseRecord): boolean {
  const lastRun = facts.slice(facts.findLastIndex(({ kind }) => kind === 'prompted'));
  const usesSummary = lastRun.some(
    (fact) => fact.kind === 'model-asked' && fact.holds.includes(markers.latestSummary),
  );
  return !usesSummary && lastRun.some(({ kind }) => kind === 'summary-asked');
}

export async function play(written: PortableFixture, caseContext: CaseContext): Promise<Judgement> {
  const fixture = withMarkers(written);
  const { declaration, wire = 'openai-responses', signal } = caseContext;
  const roles = rolesOf(fixture);
  const given = { tools: SPARE_TOOLS, ...fixture.given };
  const record = new CaseRecord(given, caseContext.note);
  const disk = new Disk(caseContext.scratchFolder());
  const user = new User(record, caseContext);
  const barriers = new Barriers(record, act);
  const servers = new McpServers(record, (label) => barriers.take('tool', label)?.(), caseContext);
  const model = new PortableModel(
    fixture,
    record,
    barriers,
    declaration,
    caseContext.pathForRuntime(disk.workspace),
  );
  const base_url = caseContext.openModel(withAttachments(model, record), { classesRequests: true });

  async function act({ write, drop, expire, steer = [], wait, cancel, kill }: Actions): Promise<void> {
    if (signal.aborted) return;
    if (write) {
      caseContext.note('host', () => `saves ${Object.keys(write).join(', ')}`);
      disk.write(write);
    }
    if (drop) servers.drop(drop);
    if (expire) servers.expire(expire);
    for (const message of steer) await user.steer(message);
    if (wait) await sleep(SETTLE_MS);
    if (cancel) await user.cancel();
    if (kill) await user.kill();
  }

  const missingRole = roles.find((role) => !declaration.roles?.[role]);
  const skipped = missingRole
    ? `it names no tool for the role "${missingRole}"`
    : whyUnreachable(given, declaration, base_url);
  if (skipped) return { findings: [], transitions: [], skipped };

  disk.write({ ...given.files, ...record.attachments.files });
  for (const path of given.executable ?? []) chmodSync(join(disk.workspace, path), 0o755);
  const before = disk.snapshot();
  const settings: RunSettings = {
    model: { wire, base_url, api_key: `key-${randomUUID()}`, name: MODEL_NAME, ...caseContext.modelSettings },
    workspace: disk.workspace,
    timing: TIMING,
    limits: given.limits,
    context_window: given.context_window,
    output_schema: given.output_schema,
    roles: roles.length > 0 ? roles : undefined,
    session: kills(fixture) ? { folder: caseContext.scratchFolder() } : undefined,
    ...hostSettings(record),
    ...(await servers.start()),
  };
  const host = playHost(record, barriers);
  caseContext.onHang(() => judgeCase(fixture, record).findings);

  for (const [index, step] of fixture.steps.entries()) {
    const path = ['steps', index];
    for (let left = step.times ?? 1; left > 0 && !signal.aborted && !record.skipped; left--) {
      if (mayStillCompact(record)) await sleep(SETTLE_MS);
      await act(step.before ?? {});
      const willBeKilled = kills({ steps: [{ barriers: step.barriers }, ...fixture.steps.slice(index + 1)] });
      const text = textOf(step.prompt ?? (index === 0 ? 'Please do the task.' : 'Please go on.'));
      const params = {
        ...(await user.nextRun(text, settings, host, willBeKilled)),
        attachments: record.attachments.give(step.attach),
      };
      model.begin({ params, replies: repliesOf(step, path) });
      barriers.begin(step.barriers, path);
      const result = await user.run(params).finally(barriers.watchFiles((file) => disk.has(file)));
      const unreached = await barriers.end();
      noteMention(record, result);
      if (result) record.facts.push(endingOf(result, given));
      judgeStep(step, path, {
        record,
        result,
        disk,
        before,
        session: settings.session,
        unreached,
        missed: model.missed(),
      });
    }
  }
  return judgeCase(fixture, record);
}
