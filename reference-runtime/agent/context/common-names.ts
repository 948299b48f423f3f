/** What agent and hook files written for other products commonly call the built-in tools. */
export const COMMON_NAMES: Readonly<Record<string, string>> = {
  Read: 'file_read',
  Grep: 'search',
  Glob: 'find',
  LS: 'dir_list',
  Write: 'file_write',
  Edit: 'file_edit',
  Bash: 'run',
};

export function builtInToolName(name: string): string | undefined {
  return Object.entries(COMMON_NAMES).find(([common]) => common.toLowerCase() === name.toLowerCase())?.[1];
}
