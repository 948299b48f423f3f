name: opencode
# The binary itself: the launcher in opencode-ai needs an install script.
runtime_version:
  [&opencode "{{packages}}/node_modules/opencode-{{platform}}-{{arch}}/bin/opencode", --version]
wires: [openai-responses, anthropic-messages, openai-chat]
per_wire:
  sdk:
    openai-responses: "@ai-sdk/openai"
    anthropic-messages: "@ai-sdk/anthropic"
    openai-chat: "@ai-sdk/openai-compatible"

# With a title given, it does not ask the model for one.
command: [*opencode, run, --pure, --format, json, --title, task]
follow_up: [*opencode, run, --pure, --format, json, --continue]
stdin: "{{prompt}}"
env:
  PATH: ""
  OPENCODE_DISABLE_AUTOUPDATE: true
  OPENCODE_DISABLE_DEFAULT_PLUGINS: true
  OPENCODE_DISABLE_LSP_DOWNLOAD: true
  OPENCODE_DISABLE_MODELS_FETCH: true
  # It looks for its plugin package on every start. The scripted model answers 404.
  npm_config_registry: "{{root_url}}"
files:
  .config/opencode/AGENTS.md: "{{instructions}}"
  .config/opencode/opencode.json:
    model: scripted/{{model}}
    share: disabled
    snapshot: false
    provider:
      scripted:
        npm: "{{per_wire.sdk}}"
        options: { baseURL: "{{base_url}}", apiKey: "{{api_key}}" }
        models:
          "{{model}}": { reasoning: true }
    mcp:
      host: { type: remote, url: "{{mcp_url}}", oauth: false }

tool_prefix: host_
answer: { line: { type: text }, since: { type: step_start }, field: part.text }
stops:
  - { stop: failed, last_line: { type: error } }
  - stop: provider-incomplete
    among: { type: step_finish }
    last_line: { part: { reason: { any_of: [length, content-filter] } } }

supported: [loop.feedback, loop.argument-feedback, loop.reasoning-replay]
unsupported:
  loop.turn-ceiling: Its `steps` setting warns the model, and does not stop the run.
  loop.retry: It retries by rules of its own, and no setting gives their number or back-off.
  loop.typed-stops: It gives finish reasons, but does not tell the model of a truncation.
  loop.gates: It leaves an MCP tool's arguments to the server.
