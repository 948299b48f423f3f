// Variables that hold secrets are moved out of the environment, so that no program started later inherits them.
const moved = new Map<string, string>();

export const readVariable = (name: string): string | undefined => process.env[name] ?? moved.get(name);

export function hideVariables(isSecret: (name: string, value: string) => boolean): void {
  for (const [name, value = ''] of Object.entries(process.env)) {
    if (!isSecret(name, value)) continue;
    moved.set(name, value);
    delete process.env[name];
  }
}
