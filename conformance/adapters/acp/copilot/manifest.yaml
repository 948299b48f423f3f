name: copilot
runtime_version:
  packages: ["@github/copilot"]
transport: acp
wires: [openai-chat]
# The name chooses its tools. Under this one it edits with a plain function.
model_name: claude-sonnet-4.5

command: ["{{packages}}/node_modules/@github/copilot-{{platform}}-{{arch}}/copilot", --acp]
env:
  COPILOT_OFFLINE: true
  COPILOT_AUTO_UPDATE: false
  COPILOT_PROVIDER_BASE_URL: "{{base_url}}"
  COPILOT_PROVIDER_API_KEY: "{{api_key}}"
  COPILOT_MODEL: "{{model}}"
  COPILOT_PROVIDER_MAX_PROMPT_TOKENS: "{{context_window}}"
  # Its first start unpacks 235 MB here.
  XDG_CACHE_HOME: "{{cache}}"
files:
  .copilot/copilot-instructions.md: "{{instructions}}"
# It starts no stdio server that a client names.
mcp_transports: [http]
denial_ends_turn: true

tool_prefix: host-
request_classes:
  - {
      class: summary,
      when: { headers: { x-interaction-type: conversation-compaction } },
      say: "<summary>{{summary}}</summary>",
    }
roles:
  read: { tool: view, arguments: { path: "{{path}}" } }
  edit: { tool: edit, arguments: { path: "{{path}}", old_str: "{{old}}", new_str: "{{new}}" } }
  write: { tool: create, arguments: { path: "{{path}}", file_text: "{{content}}" } }
  shell: { tool: bash, arguments: { command: "{{command}}", description: A command } }
  delegate:
    tool: task
    arguments:
      { name: helper, description: A task, prompt: "{{task}}", agent_type: general-purpose, mode: sync }

supported:
  - loop.prompt-cancel
  - loop.feedback
  - dialect.unnamed
  - approval.ask
  - portable.mcp
  - portable.sessions
  - portable.files
  - portable.commands
  - portable.compaction
  - portable.steering
  - portable.images
  - portable.delegation
