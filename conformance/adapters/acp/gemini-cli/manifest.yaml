name: gemini-cli
runtime_version:
  packages: ["@google/gemini-cli"]
transport: acp
wires: [gemini]
# The name chooses its tools, and how an image in a result is sent.
model_name: gemini-3.1-pro-preview

# Without --model, it first asks a model to choose one.
command:
  ["{{node}}", "{{packages}}/node_modules/@google/gemini-cli/bundle/gemini.js", --acp, --model, "{{model}}"]
env:
  GEMINI_API_KEY: "{{api_key}}"
  GOOGLE_GEMINI_BASE_URL: "{{root_url}}"
  GEMINI_CLI_NO_RELAUNCH: true
  NODE_COMPILE_CACHE: "{{cache}}"
files:
  .gemini/settings.json:
    # In a folder that it does not trust, it starts no MCP server.
    security: { auth: { selectedType: gemini-api-key }, folderTrust: { enabled: false } }
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 3 }
    privacy: { usageStatisticsEnabled: false }
    telemetry: { enabled: false }
mcp_transports: [http, stdio]

tool_prefix: mcp_host_
own_prompts: [<session_context>]
request_classes:
  - { class: side, when: { output_schema: { not: absent } }, say: "{}" }
  - { class: summary, when: { tools: [] }, say: "<state_snapshot>{{summary}}</state_snapshot>" }
roles:
  read: { tool: read_file, arguments: { file_path: "{{path}}" } }
  edit:
    tool: replace
    arguments:
      { file_path: "{{path}}", instruction: Replace the text., old_string: "{{old}}", new_string: "{{new}}" }
  write: { tool: write_file, arguments: { file_path: "{{path}}", content: "{{content}}" } }
  shell: { tool: run_shell_command, arguments: { command: "{{command}}" } }

supported:
  - loop.prompt-cancel
  - loop.feedback
  - portable.mcp
  - portable.sessions
  - portable.files
  - portable.commands
  - portable.steering
  - portable.images
unsupported:
  approval.ask: Its permission request does not hold the call's arguments. The portable cases judge its approvals.
  portable.compaction: No setting gives it a window that a case can fill.
