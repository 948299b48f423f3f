// What each page takes its reader to have, or tells them in prose to do.

const PYTHON = 'conformance init --language python .';
const PYTHON_WITH_BUG = `${PYTHON} && sed -i 's/"length", "content_filter"/"content_filter",/' loop.py`;
const HISTORY = 'hcp init history && hcp install history --grant read';
const CLONE = `cp -r $CLONE/{.tools,.gitignore,conformance,dist,fixtures,package.json,reference-runtime,schemas,spec,tsconfig.json} .
  git add --all && git commit --quiet --message 'A clone' && rm node_modules/harness-spec && ln -s "$PWD" node_modules/harness-spec`;

/** By page: [a pattern, and a script that runs before the first statement or block that it matches]. */
export const BEFORE = {
  'docs/implementers/acp-agents.md': [
    [
      /./,
      'echo "#!/bin/sh\nexec node $CLONE/conformance/targets/acp/test/agent.js" > my-agent && chmod +x my-agent',
    ],
  ],
  'docs/implementers/applications.md': [[/./, 'cp $CLONE/conformance/targets/application/test/app.js .']],
  'docs/ci/baselines.md': [[/./, PYTHON_WITH_BUG]],
  'docs/ci/findings.md': [[/./, PYTHON_WITH_BUG]],
  'docs/ci/running-in-ci.md': [[/./, PYTHON]],
  'docs/ci/shards.md': [
    [/report shards/, 'for n in 2 3; do conformance run --shard $n/3 --json --out shards/$n.json; done'],
  ],
  'docs/implementers/conformance.md': [[/./, PYTHON]],
  'docs/model/lint.md': [
    [
      /lint wedged/,
      `printf '%s\\n' '{"role":"user","content":"Go."}' '{"role":"assistant","content":[{"type":"tool_use","id":"a","name":"look","input":{}}]}' > wedged.jsonl`,
    ],
  ],
  'docs/model/model-alone.md': [
    [/^node --test/, 'cp example.js agent.test.mjs'],
    [
      /^npm install .*@ai-sdk/,
      'ln -s "$(conformance adapters --json | grep -o \'/.*/ai-sdk-[0-9a-f]\\{12\\}\')"/node_modules/{ai,@ai-sdk} node_modules',
    ],
  ],
  'docs/packs/hcp.md': [[/./, HISTORY]],
  'docs/packs/import-and-test.md': [
    [
      /./,
      'cp $CLONE/reference-runtime/packs/authoring/test/tracker.yaml openapi.yaml && echo tracker-token > token.txt',
    ],
  ],
  'docs/packs/implement-a-runtime.md': [[/./, 'ln -s "$(command -v harness)" my-runtime']],
  'docs/spec-authors/proving.md': [[/generate/, CLONE]],
  'docs/implementers/real-runtimes.md': [
    [/@\.\/app/, 'ln -s "$(conformance adapters --json | grep -o \'/.*/ai-sdk-[0-9a-f]\\{12\\}\')" app'],
  ],
  'docs/ci/reports.md': [
    [/./, PYTHON],
    [/--compare/, 'cp run.json old.json && cp run.json new.json'],
  ],
  'docs/agent/sessions.md': [[/./, 'harness run "fix the failing test"']],
  'docs/agent/shell.md': [[/./, 'mkdir logs && echo ERROR > logs/today']],
  'docs/spec-authors/changing-the-spec.md': [
    [/./, CLONE],
    [
      /^id: retry\/conflict-is-retried/,
      "sed -i 's/409/410/' fixtures/retry/conflict-is-final.yaml && npm run build",
    ],
    [
      /check --environment/,
      "sed -i 's/408, 429/408, 409, 429/' spec/loop/environments/index.ts && npm run build",
    ],
  ],
  'docs/spec-authors/verify.md': [[/./, 'cp $CLONE/.tools/test/docs/denied-yet-done.jsonl events.jsonl']],
  'docs/spec-authors/suite-strength.md': [
    [/\.\/fault\.js/, 'ln -s $CLONE/conformance/test/faults/fault.js fault.js'],
  ],
  'docs/implementers/your-runtime.md': [[/--language python/, 'rm -r my-adapter']],
  'docs/implementers/command-line.md': [
    [
      /doctor --runtime agent/,
      'cp $CLONE/conformance/targets/command-line/test/agent.js . && cat $CLONE/conformance/targets/command-line/test/agent.yaml | tail -n 3 >> agent.yaml',
    ],
  ],
};

/** The names that examples in JavaScript and TypeScript leave to the reader. */
export const NAMES = {
  askThePerson: '() => true',
  command: "'log'",
  inChannel: 'false',
  input: '{}',
  myAgent: "async (..._: unknown[]) => 'Done.'",
  pack: "'history'",
  principal: "'owner'",
  runMyTool: "() => 'Done.'",
};
