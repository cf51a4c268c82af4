/** For each chart of a page in the browser: its texts, and those that overlap each other or leave the picture. */
export function readCharts(page) {
  return page.locator('svg').evaluateAll((charts) =>
    charts.map((svg) => {
      const frame = svg.getBoundingClientRect();
      const labels = [...svg.querySelectorAll('text')].map((text) => ({
        text: text.textContent,
        box: text.getBoundingClientRect(),
      }));
      // A line of text is taller than its letters.
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
      const isOutside = ({ left, right }) => left < frame.left - 3 || right > frame.right;
      const isFaulty = (label) =>
        isOutside(label.box) || labels.some((other) => other !== label && meet(label.box, other.box));
      return { texts: labels.map(({ text }) => text), faulty: labels.filter(isFaulty).map(({ text }) => text) };
    }),
  );
}
