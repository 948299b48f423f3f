name: qwen-code
runtime_version:
  packages: ["@qwen-code/qwen-code"]
transport: acp
wires: [openai-chat]

command: ["{{node}}", "{{packages}}/node_modules/@qwen-code/qwen-code/cli.js", --acp]
env:
  OPENAI_API_KEY: "{{api_key}}"
  OPENAI_BASE_URL: "{{base_url}}"
  OPENAI_MODEL: "{{model}}"
  QWEN_CODE_NO_RELAUNCH: true
  # Otherwise the first request may leave before the servers have listed their tools.
  QWEN_CODE_LEGACY_MCP_BLOCKING: 1
  NODE_COMPILE_CACHE: "{{cache}}"
files:
  .qwen/QWEN.md: "{{instructions}}"
  .qwen/settings.json:
    security: { auth: { selectedType: openai } }
    model:
      name: "{{model}}"
      generationConfig:
        contextWindowSize: "{{context_window}}"
        maxRetries: "{{max_retries}}"
        # It sends no image to a model that it does not know.
        modalities: { image: true }
    # By default MCP tools are declared only after a search, and a model decides on approvals.
    tools: { toolSearch: { enabled: false }, approvalMode: default }
    memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false }
    ui: { enableFollowupSuggestions: false }
    general: { enableAutoUpdate: false }
    privacy: { usageStatisticsEnabled: false }
    telemetry: { enabled: false }
mcp_transports: [http, stdio]
denial_ends_turn: true

tool_prefix: mcp__host__
own_prompts: [<system-reminder>]
request_classes:
  - class: summary
    when: { tools: [], text: { contains: <state_snapshot> } }
    say: <state_snapshot>{{summary}}</state_snapshot>
  # It first asks with the conversation's tools on offer, to keep the provider's cache.
  - class: summary
    when: { last: { contains: You are the component that summarizes } }
    say: <state_snapshot>{{summary}}</state_snapshot>
  - { class: side, when: { tools: [] } }
roles:
  read: { tool: read_file, arguments: { file_path: "{{path}}" } }
  edit: { tool: edit, arguments: { file_path: "{{path}}", old_string: "{{old}}", new_string: "{{new}}" } }
  write: { tool: write_file, arguments: { file_path: "{{path}}", content: "{{content}}" } }
  shell: { tool: run_shell_command, arguments: { command: "{{command}}" } }
  delegate:
    tool: agent
    arguments:
      { description: A task, prompt: "{{task}}", subagent_type: general-purpose, run_in_background: false }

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
