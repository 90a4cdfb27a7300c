import { FileGuard } from '../node/files/guard.js';
import { runBreakablesWith } from '../support/breakable.js';
import { KnownError, NoTourError } from '../support/errors.js';
import { commandVoice } from '../support/flags.js';
import { worded } from '../support/messages.js';
import { COMMANDS } from './commands.js';
import { parse } from './parse.js';
import { EXIT, notify, onInterrupt, print, untilInterrupt, wasInterrupted } from './terminal.js';

/** Says in one line what went wrong, and gives the exit status. */
function failed(error: unknown): number {
  const isKnown = error instanceof KnownError;
  const why = error instanceof Error ? error.message : String(error);
  notify(
    `tour-art: ${isKnown ? worded(error, commandVoice()) : `Something unforeseen went wrong: ${why}. To report it, run this again with TOUR_ART_DEBUG=1 for the details.`}`,
  );
  if (!/^(0|false|no|off|)$/i.test(process.env.TOUR_ART_DEBUG?.trim() ?? '')) console.error(error);
  return wasInterrupted() ? EXIT.interrupted : error instanceof NoTourError ? EXIT.unmet : EXIT.badInput;
}

async function main(): Promise<number> {
  try {
    const parsed = parse(process.argv.slice(2), COMMANDS);
    if ('text' in parsed) {
      print(parsed.text);
      return EXIT.done;
    }
    const { command, operands, given } = parsed;
    return await command.run(operands, given as never, new FileGuard());
  } catch (error) {
    return failed(error);
  }
}

process.on('uncaughtException', (error) => process.exit(failed(error)));
runBreakablesWith(untilInterrupt);
process.on('SIGINT', onInterrupt).on('SIGTERM', onInterrupt);
// A file-size limit should fail one write, not kill the run.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});
// Every font that is drawn is packaged or named, and looking through the system's can take longer than a run.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';
void main().then((status) => {
  process.exitCode = status;
});
