/** Runs in the page before its own code, and puts a meter on whatever is connected to the speakers. */
function tapTheOutput() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      window.meter = new AnalyserNode(this.context, { fftSize: 32_768 });
      connect.call(this, window.meter);
    }
    return connect.call(this, target, ...rest);
  };
}

export async function startListening(page) {
  await page.addInitScript(tapTheOutput);
  await page.reload();
  await page.waitForFunction(() => 'meter' in window);
}

/** The largest sample of the last second, from 0 to 1. A suspended context plays nothing. */
export function peakHeard(page) {
  return page.evaluate(() => {
    const samples = new Float32Array(window.meter.fftSize);
    if (window.meter.context.state === 'running') window.meter.getFloatTimeDomainData(samples);
    return samples.reduce((largest, sample) => Math.max(largest, Math.abs(sample)), 0);
  });
}
