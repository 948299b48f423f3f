name: my-agent
runtime_version: 1.4.0
wires: [openai-chat]
command: [./agent.js, ["--system={{instructions}}"], --, "{{prompt}}"]
follow_up: [./agent.js, --continue, --, "{{prompt}}"]
env:
  AGENT_BASE_URL: "{{base_url}}"
  AGENT_KEY: "{{api_key}}"
files:
  .agent/config.json:
    model: "{{model}}"
    mcp: { url: "{{mcp_url}}" }
stops:
  - { exit_code: 3, stop: provider-incomplete }
tool_prefix: mcp__host__
own_prompts: [<context>]
side_requests: [Write a title]
