import { FileGuard } from '../node/guard.js';
import { InputError, KnownError } from '../support/errors.js';
import { commandVoice } from '../support/flags.js';
import { worded } from '../support/messages.js';
import { optionsOf } from './command.js';
import { COMMANDS } from './commands.js';
import { parse } from './parse.js';
import { EXIT, notify, onInterrupt, print, wasInterrupted } from './terminal.js';

async function main(): Promise<number> {
  try {
    const parsed = parse(process.argv.slice(2), COMMANDS);
    if ('text' in parsed) {
      print(parsed.text);
      return EXIT.done;
    }
    const { command, operands, given } = parsed;
    return await command.run(operands, given as never, new FileGuard().readsFrom(optionsOf(command), given));
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    notify(`tour-art: ${worded(error, commandVoice())}`);
    return wasInterrupted() ? EXIT.interrupted : error instanceof InputError ? EXIT.badInput : EXIT.unmet;
  }
}

process.on('SIGINT', onInterrupt).on('SIGTERM', onInterrupt);
// A file-size limit should fail one write, not kill the run.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});
// Every font that is drawn is packaged or named, and looking through the system's can take longer than a run.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';
void main().then((status) => {
  process.exitCode = status;
});
