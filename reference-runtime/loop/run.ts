// Sets one run's effects to work for the `loop` chart.

import { setMaxListeners } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Checkpoint, Item } from '../../schemas/generated/index.js';
import { InputError, messageOf } from '../../schemas/load/diagnostic.js';
import { summarise } from '../../schemas/load/explain.js';
import { problemsWith } from '../../schemas/load/validate.js';
import { spec } from '../../spec/charts.js';
import { outcomeAfterCrash } from '../../spec/history/results.js';
import { setupDigest } from '../../spec/loop/functions/setup-digest.js';
import { loopSettings, type RunSetup } from '../../spec/loop/setup.js';
import type { LoopEffects } from '../../spec/loop/signals.js';
import type { Wire } from '../providers/kit/wire.js';
import { openWire } from '../providers/open-wire.js';
import { withUsable } from './attachments.js';
import { callEffects, closeCall } from './call-effects.js';
import { promptsIn, readCheckpoint } from './checkpoint.js';
import { childEffects } from './child-effects.js';
import { compactionEffects } from './compaction-effects.js';
import { Conversation } from './conversation.js';
import { hookEffects } from './hook-effects.js';
import { Interpreter } from './interpreter.js';
import { modelEffects } from './model-effects.js';
import type { RunOptions, RunOutcome } from './options.js';
import { announceStart, outcomeOf, takeMessages, warn } from './outcome.js';
import type { RunState } from './run-state.js';
import { Steering } from './steering.js';
import { countingMessages } from './waiting-messages.js';

const LOOP = 'loop';

/** The options as plain data, checked against the same schema as a `run` request. */
function setupOf(options: RunOptions): RunSetup {
  const { limits, timing, approve_up_to, prices, context_window, output_schema, input, instructions } =
    options;
  const { sampling, surface, delegate, agents, memories } = options;
  const { credential: _credential, ...model } = options.model;
  const setup = {
    ...{ model, limits, timing, approve_up_to, prices, context_window, output_schema },
    ...{ surface, delegate, agents, memories },
    skills: options.skills?.map(({ name, description }) => ({ name, description })),
    scoped_tools: options.tools?.filter((tool) => tool.admit).map(({ name }) => name),
    approver: options.approver !== undefined,
    tools: options.tools?.map(({ name, description, input_schema, risk, mutates, operation }) => ({
      name,
      description,
      input_schema,
      risk,
      mutates,
      operation,
    })),
    hooks: options.hooks?.map(({ name, on, tools }) => ({ name, on, tools })),
  };
  const { scoped_tools: _scoped, skills: _skills, ...shared } = setup;
  const problems = problemsWith('RunParams', {
    run_id: '',
    input,
    attachments: options.attachments,
    instructions,
    sampling,
    ...shared,
  });
  if (problems.length > 0) throw new InputError({ code: 'bad-options', cause: summarise(problems) });
  if (options.resume ? input !== undefined : !input?.trim()) {
    throw new InputError({
      code: 'bad-options',
      cause: 'a run needs either an "input" that is not blank, or "resume"',
    });
  }
  return setup;
}

const startChild = (options: RunOptions): Promise<RunOutcome> => run(options);

type Opening = (interpreter: Interpreter<LoopEffects>, run: RunState) => void;

function interpret(
  options: RunOptions,
  setup: RunSetup,
  wire: Wire,
  from: Pick<Checkpoint, 'elapsed_ms' | 'messages'> & { items: readonly Item[] },
  open: Opening,
): Promise<RunOutcome> {
  return new Promise((resolve) => {
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    const began = performance.now() - from.elapsed_ms;
    let over = false;
    const journal = countingMessages((entry) => (over ? undefined : options.journal?.(entry)), from.messages);
    const run: RunState = {
      options,
      setup,
      conversation: new Conversation(from.items, journal),
      journal,
      signal: controller.signal,
      emit: (event) => (over ? undefined : options.onEvent?.(event)),
      elapsedMs: () => performance.now() - began,
      steering: options.steering ?? new Steering(),
      prompts: [],
      text: '',
    };

    function end(outcome: RunOutcome): void {
      over = true;
      clearTimeout(deadline);
      options.signal?.removeEventListener('abort', cancel);
      resolve(outcome);
    }

    // The charts cannot go on, say because an event listener threw. The conversation must still be whole.
    function breakDown(error: unknown): void {
      over = true;
      controller.abort();
      for (const call of run.conversation.calls)
        if (!call.closed)
          closeCall(run, call, outcomeAfterCrash({ started: true, finished: call.result !== undefined }));
      run.steering.close();
      takeMessages(run, true);
      end({
        stop: { kind: 'failed', cause: 'environment', message: messageOf(error) },
        conversation: run.conversation.items,
      });
    }

    function acceptMessages(messages: readonly string[]): void {
      try {
        for (const text of messages) journal({ kind: 'message', text });
        interpreter.send(LOOP, { type: 'steer' });
      } catch (error) {
        breakDown(error);
      }
    }

    const interpreter: Interpreter<LoopEffects> = new Interpreter<LoopEffects>(
      options.spec ?? spec,
      {
        ...modelEffects(run, wire),
        ...callEffects(run),
        ...hookEffects(run),
        ...compactionEffects(run),
        ...childEffects(run, startChild, (address, event) => interpreter.send(address, event)),
        'announce-start': () => announceStart(run),
        'take-messages': () => takeMessages(run, false),
        warn: ({ code }) => warn(run, code),
        abort: () => controller.abort(),
        finish: (ending) => end(outcomeOf(run, ending, interpreter.system)),
      },
      breakDown,
    );
    const cancel = (): void => interpreter.interrupt(LOOP, { type: 'cancel' });
    const limitMs = options.limits?.max_duration_ms;
    const passDeadline = (): void => interpreter.interrupt(LOOP, { type: 'deadline' });
    const deadline =
      limitMs === undefined ? undefined : setTimeout(passDeadline, Math.max(0, limitMs - from.elapsed_ms));
    options.signal?.addEventListener('abort', cancel);
    try {
      run.steering.restore(from.messages ?? []);
      open(interpreter, run);
      run.steering.listen(acceptMessages);
    } catch (error) {
      breakDown(error);
    }
  });
}

/**
 * Runs one prompt to its end. It rejects only for options that are malformed; every other way to go
 * wrong is a `stop` in the outcome.
 */
export async function run(options: RunOptions): Promise<RunOutcome> {
  const setup = setupOf(options);
  const { model, resume, continues } = options;
  const key = model.api_key ? { kind: 'api-key' as const, secret: model.api_key } : undefined;
  const wire = await openWire(model.wire, {
    baseUrl: model.base_url,
    dialect: model.dialect,
    credential: model.credential ?? (async () => key),
  });

  if (resume) {
    const checkpoint = readCheckpoint(resume.checkpoint);
    return interpret(options, setup, wire, checkpoint, (interpreter, state) => {
      // In any other state the charts would ignore the decision, and the run would never answer.
      if (!isDeepStrictEqual(checkpoint.system[LOOP]?.value, { running: 'suspended' }))
        throw new Error('the checkpoint is of a run that is not suspended');
      interpreter.system = checkpoint.system;
      state.prompts.push(...promptsIn(checkpoint));
      const waiting = state.conversation.calls.find((call) => !call.closed);
      if (waiting && resume.decision === 'deny') waiting.detail = resume.reason;
      const same_setup = setupDigest(setup, options.instructions) === checkpoint.setup_digest;
      interpreter.send(
        LOOP,
        options.signal?.aborted
          ? { type: 'cancel' }
          : { type: 'resume', decision: resume.decision, same_setup },
      );
    });
  }

  let items = continues?.conversation ?? [];
  if (continues?.checkpoint) {
    // A new prompt in place of the decision: the suspended run is cancelled, which closes its calls.
    const resumption = { checkpoint: continues.checkpoint, decision: 'deny' as const };
    const abandoned = {
      model,
      spec: options.spec,
      journal: options.journal,
      resume: resumption,
      signal: AbortSignal.abort(),
    };
    items = (await run(abandoned)).conversation;
  }
  return interpret(options, setup, wire, { items, elapsed_ms: 0 }, (interpreter, state) => {
    const { text, attachments } = withUsable(state, options.input ?? '', options.attachments);
    state.prompts.push(state.conversation.addPrompt(text, attachments));
    interpreter.begin(LOOP, loopSettings(setup), options.signal?.aborted ? { type: 'cancel' } : undefined);
  });
}
