#!/usr/bin/env node
import { InputError, NoTourError } from '../support/errors.js';
import { countCommand } from './commands/count.js';
import { enumerateCommand } from './commands/enumerate.js';
import { inspectCommand } from './commands/inspect.js';
import { kitCommand } from './commands/kit.js';
import { listCommand } from './commands/list.js';
import { renderCommand } from './commands/render.js';
import { showCommand } from './commands/show.js';
import { solveCommand } from './commands/solve.js';
import { studioCommand } from './commands/studio.js';
import { variationsCommand } from './commands/variations.js';
import { verifyCommand } from './commands/verify.js';
import { warnsdorffCommand } from './commands/warnsdorff.js';
import { parse } from './parse.js';
import { EXIT, notify, onInterrupt, print, wasInterrupted } from './terminal.js';

const COMMANDS = [
  solveCommand,
  renderCommand,
  listCommand,
  showCommand,
  inspectCommand,
  variationsCommand,
  kitCommand,
  enumerateCommand,
  countCommand,
  warnsdorffCommand,
  verifyCommand,
  studioCommand,
];

async function main(): Promise<number> {
  try {
    const parsed = await parse(process.argv.slice(2), COMMANDS);
    if ('command' in parsed) return await parsed.command.run(parsed.operand, parsed.given as never);
    print(parsed.text);
    return EXIT.done;
  } catch (error) {
    if (!(error instanceof InputError || error instanceof NoTourError)) throw error;
    notify(`tour-art: ${error.message}`);
    return wasInterrupted() ? EXIT.interrupted : error instanceof InputError ? EXIT.badInput : EXIT.unmet;
  }
}

process.on('SIGINT', onInterrupt).on('SIGTERM', onInterrupt);
// A file-size limit should fail one write, not kill the run.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});
process.exitCode = await main();
