name: notes-app
wires: [openai-chat]
command: ["{{node}}", "{{here}}/app.js", "{{prompt}}"]
env: { BASE_URL: "{{base_url}}", KEY: "{{api_key}}", MODEL: "{{model}}", TENANT: "{{settings.tenant}}" }
own_tool:
  name: save_note
  arguments: { title: "{{marker}}" }
  result: Saved {{marker}}
  ran: { in: notes.log }
