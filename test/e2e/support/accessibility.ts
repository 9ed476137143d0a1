import axe from 'axe-core';

/** What axe calls serious or critical. It is given to a page once, since loading it costs more than a check. */
export async function seriousViolations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, impact, nodes }) => ({ impact, fault: `${id}: ${nodes[0].html}` }));
  });
  return violations.filter(({ impact }) => impact === 'serious' || impact === 'critical').map(({ fault }) => fault);
}
