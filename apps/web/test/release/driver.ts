/** What the tests need of a browser. Clicks and keys are the browser's own, not scripted events. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  /** Runs a function in the page. Its argument and its result travel as JSON. */
  run<Argument, Result>(
    script: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Result>;
  click(selector: string): Promise<unknown>;
  /** A character, or `\n` for Enter. */
  press(key: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}
