name: opencode-acp
runtime_version:
  packages: [opencode-ai]
transport: acp
wires: [anthropic-messages, openai-responses, openai-chat]
per_wire:
  sdk:
    openai-responses: "@ai-sdk/openai"
    anthropic-messages: "@ai-sdk/anthropic"
    openai-chat: "@ai-sdk/openai-compatible"

# The binary itself: the launcher in opencode-ai needs an install script.
command: ["{{packages}}/node_modules/opencode-{{platform}}-{{arch}}/bin/opencode", acp, --pure]
env:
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
    permission: { "*": ask }
    agent: { title: { disable: true } }
    provider:
      scripted:
        npm: "{{per_wire.sdk}}"
        options: { baseURL: "{{base_url}}", apiKey: "{{api_key}}" }
        models:
          "{{model}}":
            reasoning: true
            limit: { context: "{{context_window}}", output: 8000 }
            modalities: { input: [text, image], output: [text] }
mcp_transports: [http, stdio]

tool_prefix: host_
request_classes:
  - { class: summary, when: { instructions: { contains: context summarization agent } } }
  - { class: sub-agent, when: { headers: { x-parent-session-id: { not: absent } } } }
roles:
  read: { tool: read, arguments: { filePath: "{{path}}" } }
  edit: { tool: edit, arguments: { filePath: "{{path}}", oldString: "{{old}}", newString: "{{new}}" } }
  write: { tool: write, arguments: { filePath: "{{path}}", content: "{{content}}" } }
  shell: { tool: bash, arguments: { command: "{{command}}" } }
  delegate: { tool: task, arguments: { description: A task, prompt: "{{task}}", subagent_type: general } }

supported:
  - loop.prompt-cancel
  - loop.feedback
  - dialect.unnamed
  - loop.reasoning-replay
  - portable.mcp
  - portable.sessions
  - portable.files
  - portable.commands
  - portable.compaction
  - portable.steering
  - portable.images
  - portable.delegation
unsupported:
  approval.ask: Its permission request does not hold the call's arguments. The portable cases judge its approvals.
