/** The worker's end of a `Job`. */
export function serve<Input, Output>(solve: (input: Input) => Output | Promise<Output>): void {
  self.onmessage = async ({ data }): Promise<void> => self.postMessage(await solve(data));
}
