# Evidence decides a cell. This file says where evidence comes from, and what a cell is without any.
# After a change: npm run reports -- --render
version: 1
note: There is no Python, browser or C binding. Other languages use the protocol.

surfaces:
  bridges:
    meaning: "`harness app-server` and `harness acp`"
    tests: [reference-runtime/surfaces/test/**, conformance/targets/acp/test/**]
    gaps:
      - capabilities: [cli.tools, cli.json-events]
        status: excluded
        reason: This is output of a command. A bridge speaks its client's protocol.
      - capabilities: [portable.hooks, portable.structured-output]
        status: excluded
        reason: ACP has neither, and the portable fixtures reach a bridge through ACP.
      - capabilities: [spec.loop]
        status: excluded
        reason: A replay must see every effect, and neither protocol tells a client of hooks, gates or compaction. The bridges run the same loop as the protocol surface.
      - &rounded-integers
        capabilities: [loop.exact-integers]
        status: planned
        reason: The tools of a client, of an MCP server and of the workspace get a `number`.
      - &untested-sampling
        capabilities: [loop.sampling, loop.whole-schemas, loop.key-redaction, loop.stable-prefix]
        status: planned
        reason: It is the same loop as the library's, and no test of this surface shows it.
      - &untested-dialects
        capabilities: [dialect.*]
        status: planned
        reason: It uses the same wires as the protocol, and no test of this surface plays a dialect.
      - capabilities: [wire.gemini]
        status: planned
        reason: A bridge never sees the wire, and no test runs one on Gemini.
      - capabilities: [approval.deferred]
        status: excluded
        reason: Neither protocol has an answer that means "later". A question waits for as long as its prompt runs, and ends with it.
      - capabilities: [hcp.lint, hcp.classes, hcp.lifecycle]
        status: excluded
        reason: Checking and installing packs belongs to `hcp`. A bridge only offers those that are installed.
      - capabilities: [approval.reasons]
        status: excluded
        reason: In neither protocol does a denial carry a reason.
      - &no-host-tools
        capabilities: [loop.time-left]
        status: excluded
        reason: It is told to a tool that is the host's own function. No message to a client or a server has a field for it.
      - capabilities: [portable.steering]
        status: planned
        reason: The bridges refuse a prompt while another is running.
      - capabilities: [loop.repeated-compaction]
        status: planned
        reason: The bridges run the same loop, but no test of theirs compacts twice.
      - capabilities: [loop.exact-back-off]
        status: planned
        reason: The bridges run the same loop, but no test times their retries.
      - capabilities: [hcp.lands]
        status: excluded
        reason: A bridge's audience is always `private`, which no land is narrower than.
      - capabilities: [shell.deadlines, shell.env, shell.stdin, shell.snapshots]
        status: excluded
        reason: The model's `shell` tool takes only a script. No flag or message sets its variables, its input or its ten minutes, or saves it.
      - capabilities: [shell.builtins, shell.suspension, shell.transport]
        status: excluded
        reason: These are callbacks of a host that embeds the shell. A client's own commands reach a script as tools.
      - &shell-of-the-library
        capabilities: [shell.crash-isolation]
        status: excluded
        reason: It is a property of the library's shell, which this surface uses unchanged, and is tested there.

  command-line:
    meaning: "`harness` and `hcp`, with the settings, sessions and servers that only they use"
    tests:
      - reference-runtime/**/harness-*.test.js
      - reference-runtime/**/*command*.test.js
      - reference-runtime/**/cli/**
      - reference-runtime/packs/hosts/**
      - reference-runtime/packs/test/crash.full.test.js
    gaps:
      - &bridges-only
        capabilities: [bridge.*, acp.rules]
        status: excluded
        reason: It belongs to the bridges.
      - &judged-by-fixtures
        capabilities: [portable.*]
        status: excluded
        reason: Fixtures judge it through `harness serve` and `harness acp`. This surface runs the same loop and tools, and its tests are filed under the exact capabilities.
      - *rounded-integers
      - *untested-sampling
      - *untested-dialects
      - capabilities: [approval.deferred]
        status: excluded
        reason: A question at the terminal, or to `--approve caller`, has no answer that means "later". It waits for as long as the command runs.
      - *no-host-tools
      - capabilities: [shell.builtins, shell.transport]
        status: excluded
        reason: It is a function of the host's, which no flag can give. Under `harness run`, the host's commands are tools.
      - capabilities: [shell.suspension]
        status: excluded
        reason: A command runs one script to its end, and leaves no host to resume it.
      - *shell-of-the-library

  library:
    meaning: "`harness-spec/runtime`"
    tests: [reference-runtime/**]
    gaps:
      - *bridges-only
      - *judged-by-fixtures
      - *untested-dialects
      - capabilities: [loop.key-redaction, loop.stable-prefix]
        status: planned
        reason: It uses the same wires as the protocol, and no test of this surface names the capability.
      - &commands-only
        capabilities: [cli.*]
        status: excluded
        reason: It belongs to the command line.
      - capabilities: [session.*]
        status: excluded
        reason: The library gives its caller a journal to keep, and files no session.
      - capabilities: [provider.named-credential, provider.secrets-store]
        status: excluded
        reason: The caller supplies the credential.

  protocol:
    meaning: "`harness serve`"
    report: reference
    gaps:
      - *bridges-only
      - *commands-only
      - capabilities: [provider.*]
        status: excluded
        reason: The host gives each run its endpoint and key.

adapters:
  - capabilities: [provider.*, cli.*, bridge.*]
    status: excluded
    reason: No fixture can observe it, so it is not judged in other runtimes.
  - capabilities: ["*"]
    status: excluded
    reason: The adapter does not declare it. The runtime may have something of the kind.
