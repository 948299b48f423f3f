// Plays a case on an application that has only its own tools. The case sees calls of the fixture's tools, as usual.
import type { OwnTool, RunParams, ToolResult } from '../../../schemas/generated/index.js';
import type { Handler } from '../../../schemas/protocol/peer.js';
import type { CaseContext, RuntimeLink } from '../../chapters/kit/case-context.js';
import type { Case } from '../../chapters/kit/driver.js';
import { parseOr } from '../../model/kit/inspection.js';
import { StandIn } from './stand-in.js';

function translating(context: CaseContext, own: OwnTool): CaseContext {
  const standIn = new StandIn(own);
  const handlers = new Map<string, Handler>();
  let current: RunParams | undefined;

  /** Done before each request to the model and before the run's answer, so the order of events is kept. */
  async function reportRuns(): Promise<void> {
    if (!current || standIn.tools.length === 0) return;
    const { run_id, model } = current;
    const evidence = await context.runtime
      .request('own-tool/evidence', { base_url: model.base_url })
      .catch(() => '');
    for (const call of standIn.newRunsIn(String(evidence))) {
      const params = { run_id, name: call.part.name, arguments: parseOr(call.part.arguments, {}) };
      call.result = (await handlers.get(run_id)?.('tool/call', params)) as ToolResult | undefined;
    }
  }

  const runtime: RuntimeLink = {
    notify: (method, params) => context.runtime.notify(method, params),
    ping: () => context.runtime.ping(),
    async request(method, params, onAnswer) {
      if (method !== 'run') return context.runtime.request(method, params, onAnswer);
      current = params as RunParams;
      standIn.tools = current.tools ?? [];
      const answer = await context.runtime.request(method, params);
      await reportRuns();
      onAnswer?.();
      return answer;
    },
  };

  return {
    ...context,
    runtime,
    listen(handler, on) {
      const runId = context.listen(handler, on === runtime ? context.runtime : on);
      handlers.set(runId, handler);
      return runId;
    },
    openModel: (script) =>
      context.openModel({
        ...script,
        async reply(request) {
          await reportRuns();
          return standIn.toApplication(await script.reply(standIn.toFixture(request)));
        },
        refused: (request) => script.refused?.(standIn.toFixture(request)),
      }),
  };
}

export function withOwnTool(played: Case, own: OwnTool): Case {
  const { driver } = played.fixture;
  const play: typeof driver.play = (fixture, context) => driver.play(fixture, translating(context, own));
  return { ...played, fixture: { ...played.fixture, driver: { ...driver, play } } };
}
