import type { Command } from './command.js';
import { countCommand } from './commands/count.js';
import { editionCommand } from './commands/edition.js';
import { enumerateCommand } from './commands/enumerate.js';
import { inspectCommand } from './commands/inspect.js';
import { kitCommand } from './commands/kit.js';
import { listCommand } from './commands/list.js';
import { portraitCommand } from './commands/portrait.js';
import { removeCommand } from './commands/remove.js';
import { renameCommand } from './commands/rename.js';
import { renderCommand } from './commands/render.js';
import { showCommand } from './commands/show.js';
import { solveCommand } from './commands/solve.js';
import { studioCommand } from './commands/studio.js';
import { variationsCommand } from './commands/variations.js';
import { verifyCommand } from './commands/verify.js';
import { warnsdorffCommand } from './commands/warnsdorff.js';

/** The first is the default. */
export const COMMANDS: readonly Command[] = [
  solveCommand,
  portraitCommand,
  renderCommand,
  listCommand,
  showCommand,
  renameCommand,
  removeCommand,
  inspectCommand,
  variationsCommand,
  editionCommand,
  kitCommand,
  enumerateCommand,
  countCommand,
  warnsdorffCommand,
  verifyCommand,
  studioCommand,
];
