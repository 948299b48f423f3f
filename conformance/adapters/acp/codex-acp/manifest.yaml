name: codex-acp
runtime_version:
  packages: ["@agentclientprotocol/codex-acp", "@openai/codex"]
transport: acp
wires: [openai-responses]

command: ["{{node}}", "{{packages}}/node_modules/@agentclientprotocol/codex-acp/dist/index.js"]
env:
  CODEX_HOME: "{{home}}/.codex"
  SCRIPTED_API_KEY: "{{api_key}}"
  NO_BROWSER: 1
  # In its `agent` mode a model decides on approvals, and the client is not asked.
  INITIAL_AGENT_MODE: workspace-write
  NODE_COMPILE_CACHE: "{{cache}}"
files:
  .codex/config.toml:
    model: "{{model}}"
    model_provider: scripted
    model_context_window: "{{context_window}}"
    developer_instructions: "{{instructions}}"
    # Otherwise the first request leaves after a second, whether or not the servers have started.
    mcp_optional_startup_grace_ms: 30000
    check_for_update_on_startup: false
    web_search: disabled
    analytics: { enabled: false }
    feedback: { enabled: false }
    features: { plugins: false, apps: false, shell_snapshot: false }
    model_providers:
      scripted:
        name: scripted
        base_url: "{{base_url}}"
        wire_api: responses
        env_key: SCRIPTED_API_KEY
        request_max_retries: "{{max_retries}}"
        stream_max_retries: "{{max_retries}}"
        stream_idle_timeout_ms: "{{idle_ms}}"
mcp_transports: [http, stdio]

own_prompts: [<environment_context>, <turn_aborted>]
request_classes:
  - { class: summary, when: { headers: { x-codex-turn-metadata: { contains: '"compaction"' } } } }
  - { class: side, when: { output_schema: { required: { includes: [title] } } }, say: '{"title":"A task"}' }
  - { class: sub-agent, when: { headers: { x-openai-subagent: collab_spawn } } }
roles:
  read: { tool: exec_command, arguments: { cmd: "cat '{{path}}'", login: false } }
  edit:
    &patch { tool: exec_command, arguments: { cmd: "apply_patch <<'PATCH'\n{{patch}}\nPATCH", login: false } }
  write: *patch
  shell: { tool: exec_command, arguments: { cmd: "{{command}}", login: false } }
  delegate:
    tool: spawn_agent
    arguments: { message: "{{task}}" }
    followed_by: { tool: wait_agent, arguments: { targets: ["{{result.agent_id}}"], timeout_ms: 60000 } }

supported:
  - loop.prompt-cancel
  - loop.feedback
  - dialect.unnamed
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
