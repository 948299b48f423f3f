// Every way in which an example is not run exactly as its page has it.

/** Not run. Their subcommands and flags are still checked. */
export const UNRUN = [
  [/^npm (start|test|run (reports|surface|bench))\b/, 'it works on the whole clone, for minutes'],
  [/^conformance parity --check/, 'it reads the results of these very tests; .ci/run runs it after them'],
  [/^npm install\b/, 'it needs the registry; the scratch project has the packages already'],
  [/^npm run smoke\b|^conformance record/, 'it needs a live key'],
  [/^import pytest$/m, 'it needs pytest; the tests of the model make the same requests'],
  [
    /^\.tools\/offline .*langchain|main\.js install$/,
    "it installs every adapter, as the real runtimes' tests do",
  ],
  [
    /^# spec\/loop\/(signals|charts\/loop-decisions|requirements\/recovery)\.ts,/,
    'it shows a change that is already in the source',
  ],
  [/^conformance studio$/, 'it follows the saves in the clone; its own tests give it a copy'],
  [/docker run/, 'it needs a Docker engine'],
  [
    /^secret-tool |^hcp exec cluster |^kubectl /,
    'it needs a keyring or a cluster, which other full tests set up',
  ],
  [/^npx acpx |codex-cli/, "it needs a client that the bridges' own tests install and drive"],
];

/** Replaced before the run: [what, with what]. `$MODEL` is the scripted model's URL. */
export const REPLACED = [
  // Stand-ins for the reader's own things.
  ['http://localhost:11434/v1', '$MODEL'],
  [/conformance run fixtures\/notes\S+/, '$& --runtime agent.yaml'],
  [/--resume \d[\w-]+/, '--resume latest'],
  // The whole suite takes half a minute, and mutants take minutes.
  [
    /conformance run(?!.*--filter)(?= -|$)/,
    "$& --filter core/cut-inside-a-string --filter 'approval/denied-*'",
  ],
  [/conformance mutate(?=.*--(chart|module|results|thorough))/, '$& --list'],
  [/conformance check$/, '$& --environment loop/retries'],
];

/** These exit 1, since the runtime that they judge has faults. */
export const FAILING =
  /retry\/conflict-is-\*|conformance lint wedged|--runtime ai-sdk|cut-text-is-no-answer --json|conformance report run\.json/;
