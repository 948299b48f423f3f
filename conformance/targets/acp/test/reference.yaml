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
  - [--write, --delegate]
env:
  KEY: "{{api_key}}"
  NODE_COMPILE_CACHE: "{{cache}}"
files:
  instructions.md: "{{instructions}}\nBe helpful."
mcp_transports: [stdio]
tool_prefix: mcp_host_
supported: [loop.prompt-cancel, loop.feedback, loop.reasoning-replay, loop.pause, approval.ask]
