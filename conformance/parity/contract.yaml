# Evidence decides a cell. This file says where evidence comes from, and what a cell is without any.
# After a change: npm run reports -- --render
version: 1
note: There is no Python, browser or C binding. Other languages use the protocol.

surfaces:
  bridges:
    meaning: "`harness app-server` and `harness acp`"
    tests: [reference-runtime/bridges/**]
    gaps:
      - capabilities: [cli.tools, cli.json-events]
        status: excluded
        reason: This is output of a command. A bridge speaks its client's protocol.
      # Not "*", so that a new family of capabilities is a missing cell until someone has thought about it.
      - capabilities: &known
          - core
          - "{spec,loop,wire,approval,hooks,tools,delegate,context,provider,cli,session,bridge,hcp,rules,shell}.*"
        status: planned
        reason: No test holds it through a bridge.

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
        capabilities: [bridge.*]
        status: excluded
        reason: It belongs to the bridges.
      - capabilities: *known
        status: planned
        reason: No test that names it goes through a command.

  library:
    meaning: "`harness-spec/runtime`"
    tests: [reference-runtime/**]
    gaps:
      - *bridges-only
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
      - capabilities: *known
        status: planned
        reason: No test that names it calls the library directly. Cases that reach the same code count for the protocol alone.

  protocol:
    meaning: "`harness serve`"
    report: reference
    gaps:
      - *bridges-only
      - *commands-only
      - capabilities: [provider.*]
        status: excluded
        reason: The host gives each run its endpoint and key.
      - capabilities: [session.*]
        status: excluded
        reason: The protocol files no session. A host goes on with a conversation by naming an earlier run.

adapters:
  - capabilities: [provider.*, cli.*, session.*, bridge.*]
    status: excluded
    reason: No fixture can observe it, so it is not judged in other runtimes.
  - capabilities: ["*"]
    status: excluded
    reason: The adapter does not declare it. The runtime may have something of the kind.
