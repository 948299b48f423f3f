# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: sample
capabilities: []
accepted:
  - code: ran-cut-call
    reason: Fixed in the next release
    link: https://example.com/issues/12
    cases:
      - { id: core/cut-inside-a-string, wire: openai-chat }
failures: []
