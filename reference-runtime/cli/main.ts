#!/usr/bin/env node
import { createProgram, runProgram } from '../../schemas/command.js';
import { addServeCommand } from './serve-command.js';

const program = createProgram('harness', 'The reference runtime of Harness Spec.');
addServeCommand(program);
await runProgram(program, 1);
