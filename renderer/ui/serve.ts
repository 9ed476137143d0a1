/** The worker's end of a `Job`. */
export function serve<Input, Output>(solve: (input: Input) => Output): void {
  self.onmessage = ({ data }): void => self.postMessage(solve(data));
}
