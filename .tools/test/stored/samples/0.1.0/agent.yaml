version: 1
name: one-request
runtime_version: 1.4.0
wires: [openai-chat]
command: ["{{node}}", "{{here}}/agent.mjs", "{{prompt}}"]
env: { AGENT_URL: "{{base_url}}", AGENT_KEY: "{{api_key}}" }
files:
  agent.json: { model: "{{model}}" }
unsupported: { loop.retry: It asks once. }
