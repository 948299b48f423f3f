#!/usr/bin/env node
import { createProgram, runProgram } from '../../../schemas/support/command.js';
import { addAuthorCommands } from './author-commands.js';
import { addExecCommand } from './exec-command.js';
import { addHostCommands } from './host-commands.js';
import { addSenseCommands } from './sense-commands.js';
import { addStoreCommands } from './store-commands.js';

const program = createProgram('hcp', 'Lint, install and run Harness Packs.');
addAuthorCommands(program);
addStoreCommands(program);
addExecCommand(program);
addSenseCommands(program);
addHostCommands(program);
await runProgram(program, 2);
