# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: just-bash
capabilities:
  - shell.builtins
  - shell.crash-isolation
  - shell.cwd
  - shell.deadlines
  - shell.env
  - shell.filesystem
  - shell.limits
  - shell.mounts
  - shell.network-policy
  - shell.python
  - shell.stdin
  - shell.typescript
observes:
  - idle_ms
  - instructions
  - max_retries
  - max_turns
  - output
  - tools
  - usage
failures: []
