import type { Command } from 'commander';

export function addShellCommand(_program: Command): void {}
