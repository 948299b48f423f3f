version: 1
cases:
  - { name: it posts, command: post, input: { text: Hello }, program: { stdout: Hello }, then: { output: Hello } }
