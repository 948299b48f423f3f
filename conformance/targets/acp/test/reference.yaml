# The reference runtime, reached through `harness acp`.
name: reference-acp
runtime_version:
  ["{{node}}", &harness "{{here}}/../../../../dist/reference-runtime/surfaces/cli/main.js", --version]
transport: acp
wires: [openai-responses, anthropic-messages, openai-chat]
command:
  - "{{node}}"
  - *harness
  - acp
  - [--base-url, "{{base_url}}", --wire, "{{wire}}", --model, "{{model}}", --api-key-env, KEY]
  - [--context-window, "{{context_window}}", --max-retries, "{{max_retries}}", --back-off-ms, 1]
  - [--idle-ms, "{{idle_ms}}"]
  - [--max-turns, "{{max_turns}}"]
  - [--instructions-file, "{{home}}/instructions.md"]
  - [--write, --delegate, --allow-program, sh]
env:
  KEY: "{{api_key}}"
  NODE_COMPILE_CACHE: "{{cache}}"
files:
  instructions.md: "{{instructions}}\nBe helpful."
mcp_transports: [http, stdio]
tool_prefix: mcp_host_
roles:
  read: { tool: file_read, arguments: { path: "{{relative_path}}" } }
  edit: { tool: file_edit, arguments: { path: "{{relative_path}}", old: "{{old}}", new: "{{new}}" } }
  write: { tool: file_write, arguments: { path: "{{relative_path}}", text: "{{content}}" } }
  shell: { tool: run, arguments: { argv: [sh, -c, "{{command}}"] } }
  delegate: { tool: delegate, arguments: { task: "{{task}}" } }
supported:
  - loop.prompt-cancel
  - loop.feedback
  - dialect.unnamed
  - loop.reasoning-replay
  - loop.pause
  - approval.ask
  - portable.mcp
  - portable.sessions
  - portable.files
  - portable.commands
  - portable.compaction
  - portable.delegation
  - portable.images
unsupported:
  portable.steering: It refuses a second prompt during a turn.
