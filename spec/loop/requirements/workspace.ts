import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const workspace: Chapter = {
  name: 'workspace',
  title: 'Workspace tools',
  summary: "The runtime's own tools: what they may read, write and run.",
  charts: [],
  capabilities: {
    'tools.files': 'Has tools that read, search and write the files of a workspace, and no others.',
    'tools.write-scope': 'Ordered rules say which paths may be written.',
    'tools.withheld': 'A tool that was asked for and cannot be given safely is reported, with the reason.',
    'tools.confined-run': 'Runs listed programs in a sandbox.',
  },
  requirements: [
    ...numbered('FILE', '1.0', {
      1: {
        capability: 'tools.files',
        statement:
          '`file_read` gives numbered lines from `offset`, at most `limit` of them, and `dir_list`, `find` and `search` give the names and lines that match.',
        reason: 'A model needs to find its way before it changes anything.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of a tool on real files.' },
      },
      2: {
        capability: 'tools.files',
        statement: 'No file tool reads or writes outside the workspace, by any path or symbolic link.',
        reason: 'The workspace is all that the user offered.',
        severity: 'unwanted-effect',
        enforcedBy: { host: 'It is the work of a tool on real files.' },
      },
      3: {
        capability: 'tools.files',
        statement:
          '`file_edit` replaces text that occurs exactly once and keeps the line ends of the file; otherwise it changes nothing.',
        reason: 'A guess at which match was meant would damage the file.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of a tool on real files.' },
      },
      4: {
        capability: 'tools.files',
        statement: 'The writers are offered only when writing is asked for.',
        reason: 'Reading is the safe default.',
        severity: 'policy',
        enforcedBy: { host: 'The host chooses the tools of a run before the loop begins.' },
      },
    }),
    ...numbered('FILE', '1.1', {
      5: {
        capability: 'tools.files',
        statement:
          '`file_write` does not replace a file that the model has read only in part, and keeps the line ends and byte-order mark that `file_read` did not show.',
        reason: 'A model writes back what it was shown, and the rest would be lost.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of a tool on real files.' },
      },
      6: {
        capability: 'tools.files',
        statement:
          '`find` and `search` leave out what `.gitignore` names unless they are pointed at it, and take brackets in a glob as a name too.',
        reason:
          "Build output would crowd out the project's source, and a route folder such as `[id]` would seem empty.",
        severity: 'policy',
        enforcedBy: { host: 'It is the work of a tool on real files.' },
      },
    }),
    ...numbered('SCOPE', '1.0', {
      1: {
        capability: 'tools.write-scope',
        statement: 'A write that the scope refuses has no effect, and nobody is asked about it.',
        reason: 'The scope is a limit that no answer at a prompt can lift.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'], invariants: ['a call runs only once its scope has allowed it'] },
      },
      2: {
        capability: 'tools.write-scope',
        statement:
          'The first rule that matches a path decides, an unmatched path is allowed, and `partial-only` allows `file_edit` alone.',
        reason: 'Exceptions can then come before the rule that they qualify.',
        severity: 'policy',
        enforcedBy: { functions: ['decidingRule', 'permits'] },
      },
      3: {
        capability: 'tools.write-scope',
        statement: 'A path is judged once normalised, and again where its symbolic links land.',
        reason: 'A file has many spellings.',
        severity: 'policy',
        enforcedBy: { host: 'It is the work of a tool on real files.' },
      },
      4: {
        capability: 'tools.write-scope',
        statement: '`.git` and `.harness` are denied unless a rule names them.',
        reason: 'What is written there is later executed.',
        severity: 'policy',
        enforcedBy: { functions: ['rulesAt'] },
      },
    }),
    ...numbered('WITHHELD', '1.0', {
      1: {
        capability: 'tools.withheld',
        statement:
          'A `run` that was asked for and has no sandbox, or none of its programs, is not offered, and the `started` event says why.',
        reason: 'A tool that is silently missing looks like a model that will not use it.',
        severity: 'policy',
        enforcedBy: { host: 'The host chooses the tools of a run before the loop begins.' },
      },
    }),
    ...numbered('CONFINE', '1.0', {
      1: {
        capability: 'tools.confined-run',
        statement: '`run` starts only a listed program, and no shell reads its arguments.',
        reason: 'A second command must not ride on the first.',
        severity: 'policy',
        enforcedBy: { host: 'Only the operating system can start, confine and end a program.' },
      },
      2: {
        capability: 'tools.confined-run',
        statement:
          'A program cannot write outside the workspace, nor leave a change at a path that the scope refuses.',
        reason: 'Otherwise `run` is the way around the scope.',
        severity: 'unwanted-effect',
        enforcedBy: { host: 'Only the operating system can start, confine and end a program.' },
      },
      3: {
        capability: 'tools.confined-run',
        statement:
          "A program's output reaches the model in whole characters, and a long one keeps its start and its end and stays within the result limit.",
        reason: 'The verdict of a build is at its end.',
        severity: 'policy',
        enforcedBy: { host: 'Only the operating system can start, confine and end a program.' },
      },
      4: {
        capability: 'tools.confined-run',
        statement: 'A cancel ends the run without waiting for a program or its descendants.',
        reason: 'A child that holds the output open would hang the turn.',
        severity: 'policy',
        enforcedBy: { host: 'Only the operating system can start, confine and end a program.' },
      },
    }),
  ],
};
