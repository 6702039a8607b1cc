import { runCommand } from './commands/run.ts';
import { reportCrash } from './commands/failure.ts';

process.on('uncaughtException', (error) => void reportCrash(error));

runCommand(process.argv.slice(2)).catch(reportCrash);
