name: claude-code
runtime_version:
  packages: ["@agentclientprotocol/claude-agent-acp", "@anthropic-ai/claude-agent-sdk"]
transport: acp
wires: [anthropic-messages]

command: ["{{node}}", "{{packages}}/node_modules/@agentclientprotocol/claude-agent-acp/dist/index.js"]
env:
  ANTHROPIC_BASE_URL: "{{root_url}}"
  ANTHROPIC_API_KEY: "{{api_key}}"
  ANTHROPIC_MODEL: "{{model}}"
  CLAUDE_CODE_MAX_CONTEXT_TOKENS: "{{context_window}}"
  CLAUDE_CODE_MAX_RETRIES: "{{max_retries}}"
  # Gives each request the header that request_classes reads.
  CLAUDE_CODE_GATEWAY_HINT_HEADERS: 1
  CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: false
  # Otherwise MCP tools are declared only after the model has searched for them.
  ENABLE_TOOL_SEARCH: false
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1
  DISABLE_TELEMETRY: 1
  DISABLE_ERROR_REPORTING: 1
  DISABLE_AUTOUPDATER: 1
  NODE_COMPILE_CACHE: "{{cache}}"
files:
  # In its `auto` mode a model decides on approvals, and the client is not asked.
  .claude/settings.json: { permissions: { defaultMode: default } }
session_meta:
  systemPrompt: { append: "{{instructions}}" }
mcp_transports: [http, stdio]

tool_prefix: mcp__host__
own_prompts: [<system-reminder>]
request_classes:
  - class: summary
    when: { headers: { x-claude-code-request-class: compaction } }
    say: <summary>{{summary}}</summary>
  - { class: side, when: { headers: { x-claude-code-request-class: auxiliary } }, say: '{"title":"A task"}' }
  - { class: sub-agent, when: { headers: { x-claude-code-request-class: subagent } } }
roles:
  read: { tool: Read, arguments: { file_path: "{{path}}" } }
  edit: { tool: Edit, arguments: { file_path: "{{path}}", old_string: "{{old}}", new_string: "{{new}}" } }
  write: { tool: Write, arguments: { file_path: "{{path}}", content: "{{content}}" } }
  shell: { tool: Bash, arguments: { command: "{{command}}" } }
  delegate:
    tool: Agent
    arguments:
      { description: A task, prompt: "{{task}}", subagent_type: general-purpose, run_in_background: false }

supported:
  - loop.prompt-cancel
  - loop.feedback
  - loop.reasoning-replay
  - approval.ask
  - portable.mcp
  - portable.sessions
  - portable.files
  - portable.commands
  - portable.compaction
  - portable.steering
  - portable.images
  - portable.delegation
