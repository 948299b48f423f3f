import type { Command } from 'commander';

export function addParityCommand(_program: Command): void {}
