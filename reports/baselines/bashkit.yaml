# Known failures. Update with: conformance run --baseline FILE --update-baseline

version: 1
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
failures: []
