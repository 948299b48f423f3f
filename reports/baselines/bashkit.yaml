# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: bashkit
capabilities:
  - shell.builtins
  - shell.cwd
  - shell.deadlines
  - shell.env
  - shell.filesystem
  - shell.limits
  - shell.mounts
  - shell.network-policy
  - shell.python
  - shell.sqlite
observes:
  - idle_ms
  - instructions
  - max_retries
  - max_turns
  - output
  - tools
  - usage
failures: []
