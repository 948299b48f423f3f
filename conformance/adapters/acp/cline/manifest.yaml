name: cline
runtime_version:
  packages: [cline]
transport: acp
wires: [openai-chat]
# With this provider it asks for gpt-4o, whatever name it is given.
model_name: gpt-4o

command: ["{{packages}}/node_modules/@cline/cli-{{platform}}-{{arch}}/bin/cline", --acp]
env:
  CLINE_PROVIDER: openai-compatible
  CLINE_MODEL: "{{model}}"
  CLINE_API_KEY: "{{api_key}}"
  CLINE_NO_AUTO_UPDATE: 1
  CLINE_TELEMETRY_DISABLED: 1
  CLINE_SESSION_BACKEND_MODE: local
files:
  .cline/data/settings/providers.json:
    version: 1
    lastUsedProvider: openai-compatible
    providers:
      openai-compatible:
        settings:
          provider: openai-compatible
          apiKey: "{{api_key}}"
          model: "{{model}}"
          baseUrl: "{{base_url}}"
          contextWindow: "{{context_window}}"
        updatedAt: "2026-01-01T00:00:00.000Z"
        tokenSource: manual
  .cline/data/settings/global-settings.json: { telemetryOptOut: true, autoUpdateEnabled: false }
  # It ignores the servers that a client names.
  .cline/data/settings/cline_mcp_settings.json: { mcpServers: "{{mcp_servers}}" }
mcp_transports: [stdio]

tool_prefix: host__
roles:
  read: { tool: read_files, arguments: { files: [{ path: "{{path}}" }] } }
  edit: &patch { tool: apply_patch, arguments: { input: "{{patch}}" } }
  write: *patch
  shell: { tool: run_commands, arguments: { commands: ["{{command}}"] } }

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
