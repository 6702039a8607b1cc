import { runCommand } from './commands/run.ts';
import { reportCrash } from './commands/failure.ts';

// Whoever was reading has gone, as `head` does. That is no failure, and every move is saved.
process.stdout.on('error', () => process.exit(0));
process.on('uncaughtException', (error) => void reportCrash(error));

runCommand(process.argv.slice(2)).catch(reportCrash);
