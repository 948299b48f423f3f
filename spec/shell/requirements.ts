import type { Chapter } from '../kit/chapter.js';
import { numbered } from '../kit/requirement.js';

export const shell: Chapter = {
  name: 'shell',
  title: 'The virtual shell',
  summary: 'A shell that needs no container, and reaches of the host only what it is given.',
  charts: [],
  capabilities: {
    'shell.limits': 'Bounds the commands and loop rounds of a script.',
    'shell.crash-isolation': 'Outlives a script that crashes its interpreter.',
    'shell.cancellation': 'Stops a script promptly, whatever it is doing.',
    'shell.deadlines': 'Bounds the time of a script.',
    'shell.output-caps': 'Bounds output, and says when it was cut.',
    'shell.cwd': 'Starts scripts in a given directory.',
    'shell.env': 'Gives scripts chosen variables, and none of the host.',
    'shell.stdin': 'Gives a script its input.',
    'shell.builtins': 'The host supplies commands.',
    'shell.suspension': 'A script waits at a command until the host resumes it.',
    'shell.tool-callbacks': "Scripts call and combine the host's tools.",
    'shell.network-policy': 'Scripts reach only the URLs that are allowed.',
    'shell.transport': 'The host carries the requests of scripts.',
    'shell.filesystem': 'Files live in memory, apart from the host.',
    'shell.mounts': 'Shows chosen folders of the host.',
    'shell.snapshots': 'Saves a shell, and restores it in another process.',
    'shell.python': 'Runs Python on request.',
    'shell.typescript': 'Runs TypeScript on request.',
    'shell.sqlite': 'Runs SQLite on request.',
  },
  requirements: [
    ...numbered('SHELL', '1.0', {
      1: {
        capability: 'shell.limits',
        statement:
          'A script that passes `max_commands` or `max_loop_iterations` stops `limit` and runs nothing more; the next script has the whole allowance again.',
        reason: 'A model writes endless loops, and one must not cost it the shell.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      2: {
        capability: 'shell.cancellation',
        statement:
          '`shell/cancel` stops a script `cancelled` without waiting out a loop, a `sleep` or a builtin, and nothing more of it runs.',
        reason: 'A person who interrupts wants it over now.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      3: {
        capability: 'shell.cancellation',
        statement:
          'While a script is busy or waits, other shells of the process go on; once it is cancelled, its own shell can be used again.',
        reason: 'One process serves many runs.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      4: {
        capability: 'shell.deadlines',
        statement:
          'A script that outlasts `max_duration_ms` stops `deadline`, even while it sleeps or waits for the host.',
        reason: 'Counting commands does not bound waiting.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      5: {
        capability: 'shell.output-caps',
        statement:
          'stdout and stderr each keep at most their first `max_output_bytes`, in whole characters, and are flagged as truncated exactly when more was written; the script runs on.',
        reason: 'A reader must not take a part for the whole.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      6: {
        capability: 'shell.cwd',
        statement: 'A script starts in `cwd`, and its relative paths start there.',
        reason: 'The host chooses where work happens.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      7: {
        capability: 'shell.env',
        statement:
          'A script has the variables of `env`, exported and exactly as given, and no other shell has them.',
        reason: 'A value is data, and is never run.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      8: {
        capability: 'shell.stdin',
        statement: 'A script reads `stdin` exactly as given, and the next script does not get it.',
        reason: 'Input should not have to be quoted into the script.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      9: {
        capability: 'shell.builtins',
        statement:
          'A builtin gets its expanded arguments and piped input, and its stdout can be piped, captured and redirected; one that was not supplied does not exist.',
        reason: 'A host command is useful only if it combines like any other.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      10: {
        capability: 'shell.builtins',
        statement: 'A builtin that fails gives the script a code other than 0, and its message on stderr.',
        reason: 'A script must be able to react.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      11: {
        capability: 'shell.suspension',
        statement:
          'At a suspending command the script stops `suspended` with the call, and goes on from there, with its state, only when it is resumed with a reply.',
        reason: 'The host may need a person or another system to answer.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      12: {
        capability: 'shell.suspension',
        statement: 'A suspended script that is cancelled runs nothing more, and frees its shell.',
        reason: 'An answer may never come.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      13: {
        capability: 'shell.tool-callbacks',
        statement:
          '`tool NAME --FIELD VALUE` calls a host tool once, with values of the types in its schema, and prints its output.',
        reason: 'One script can do the work of many turns.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      14: {
        capability: 'shell.tool-callbacks',
        statement:
          'A call of an unknown tool, or with arguments that do not fit its schema, never reaches the host; it and a failed result give a code other than 0.',
        reason: 'A script must not be a way around the checks on a call.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      15: {
        capability: 'shell.network-policy',
        statement:
          '`curl` sends a request only to a URL that has the origin of an entry in `allow_urls` and is at or under its path; with no entry it sends none.',
        reason: 'A script could otherwise send away whatever it can read.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      16: {
        capability: 'shell.network-policy',
        statement: 'A redirect to a URL that is not allowed is never followed.',
        reason: 'An allowed server must not widen the list.',
        severity: 'unwanted-effect',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      17: {
        capability: 'shell.transport',
        statement:
          'With a transport, every request goes to it and none to the network, and the script gets its response.',
        reason: 'The host may sign, record or route requests.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      18: {
        capability: 'shell.transport',
        statement: 'The transport gets only requests that `allow_urls` lets through, redirects included.',
        reason: 'Adding a hook must not remove the policy.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      19: {
        capability: 'shell.filesystem',
        statement:
          'A shell starts with `files`, keeps what scripts write for later scripts and for `shell/read`, and shares nothing with another shell.',
        reason: 'Work is built up over several scripts.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      20: {
        capability: 'shell.filesystem',
        statement: 'Without a mount, a script neither reads nor changes any file of the host.',
        reason: 'That is what makes a container needless.',
        severity: 'unwanted-effect',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      21: {
        capability: 'shell.mounts',
        statement: 'A script reads a mounted folder, and changes it on the host only if it is `writable`.',
        reason: 'Reading is the safe default.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      22: {
        capability: 'shell.mounts',
        statement: 'No path or symbolic link leads from a mount to the rest of the host.',
        reason: 'The folder is all that was offered.',
        severity: 'unwanted-effect',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      23: {
        capability: 'shell.snapshots',
        statement:
          'A shell opened from a snapshot, in any process, has the files, variables, functions and directory of that moment, and is independent from then on.',
        reason: 'Work must outlive a process, and can be forked.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      24: {
        capability: 'shell.snapshots',
        statement: 'A restored shell has the limits of its snapshot, but for those that it is opened with.',
        reason: 'Saving and restoring must not lift a bound.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      25: {
        capability: 'shell.snapshots',
        statement: 'A damaged snapshot is refused.',
        reason: 'A shell that is silently empty looks like lost work.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      26: {
        capability: 'shell.python',
        statement:
          '`python3` exists only when `python` is among the `languages`, and sees the virtual files and not those of the host.',
        reason: 'Each interpreter is more that must be trusted.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      27: {
        capability: 'shell.typescript',
        statement:
          '`ts FILE` exists only when `typescript` is among the `languages`, runs a virtual file that has types, and cannot read the files of the host.',
        reason: 'Each interpreter is more that must be trusted.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
      28: {
        capability: 'shell.sqlite',
        statement:
          '`sqlite3` exists only when `sqlite` is among the `languages`, and keeps its databases in virtual files.',
        reason: 'Each interpreter is more that must be trusted.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the shell interpreter.' },
      },
    }),
    ...numbered('SHELL', '1.1', {
      29: {
        capability: 'shell.crash-isolation',
        statement:
          'A script that exhausts the stack of the interpreter fails, and the runtime and the shell, with its earlier files, go on.',
        reason: 'One line that a model writes must not end the program that embeds the shell.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of the process that holds the interpreter.' },
      },
    }),
  ],
};
