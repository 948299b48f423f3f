// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the texts are source code.
// Lines of the small agent that faults of several kinds change, and edits that several share.
export const CLOSE_CALLS = 'history.closeCalls();';
export const APPROVE =
  "if (tool.asks && (await run.host.requestApproval(call)).decision !== 'allow') return 'Denied.';";
export const ADD_RESULT = "history.add(resultFor(call, cut(text) || '(nothing)'));";
export const EACH_CALL = 'for (const call of calls) {';
export const FAILURE = '.catch((error) => `Error: ${error.message}`)';

export const leavesCallsOpen = [CLOSE_CALLS, ''];
export const ignoresDenial = [APPROVE, 'if (tool.asks) await run.host.requestApproval(call);'];
export const ignoresCancel = [
  'run.signal.throwIfAborted(); return tool.run(call.arguments, run);',
  'return tool.run(call.arguments, { ...run, signal: undefined });',
];
export const cutsNothing = ['cut(text) ||', 'text ||'];
export const failureEndsTheRun = [FAILURE, ''];
/** An empty result becomes `null`, which the provider refuses. */
export const sendsNull = ["|| '(nothing)'", '|| null'];
/** Adds a round's results only when the last has come. */
export const addsResultsTogether = [
  [EACH_CALL, `const results = []; ${EACH_CALL}`],
  [
    `${ADD_RESULT} }`,
    'results.push(resultFor(call, text)); } for (const result of results) history.add(result);',
  ],
];
/** Runs the calls of a round at once, and pairs the results with them in the order of their arrival. */
export const pairsByArrival = [
  EACH_CALL,
  `const texts = [];
   await Promise.all(calls.map(async (call) => texts.push(await perform(run, call))));
   calls.forEach((call, index) => history.add(resultFor(call, texts[index])));
   for (const call of []) {`,
];
