#!/usr/bin/env node
import { createProgram, runProgram } from '../../../schemas/support/command.js';
import { addAuditCommand } from './audit-command.js';
import { addAuthorCommands } from './author-commands.js';
import { addExecCommand } from './exec-command.js';
import { addHostCommands } from './host-commands.js';
import { addImportCommand } from './import-command.js';
import { addSenseCommands } from './sense-commands.js';
import { addStoreCommands } from './store-commands.js';
import { addTestCommand } from './test-command.js';

const program = createProgram('hcp', 'Lint, install and run Harness Packs.');
addAuthorCommands(program);
addImportCommand(program);
addTestCommand(program);
addStoreCommands(program);
addExecCommand(program);
addSenseCommands(program);
addAuditCommand(program);
addHostCommands(program);
await runProgram(program, 2);
