version: 1
hooks:
  - on: after-call
    tools: [file_read]
    command: [node, -p, 'JSON.stringify({ note: "seen by the hook" })']
