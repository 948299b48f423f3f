// Redraws the README's picture of the matrix from the site's front page. It needs Chromium.
import { launchBrowser, openFile } from '../../conformance/test/browser.js';

const PICTURE = 'reports/matrix.png';
const ROWS = 16;

const browser = await launchBrowser({ teardown() {} });
try {
  const options = { viewport: { width: 1240, height: 1400 }, deviceScaleFactor: 1.5 };
  const { page } = await openFile(browser, 'reports/index.html', options);
  const top = (await page.locator('.legend').boundingBox()).y - 12;
  const rows = await page.locator('.matrix tr:has(td a)').all();
  const { y, height } = await rows.slice(0, ROWS).at(-1).boundingBox();
  await page.screenshot({ path: PICTURE, clip: { x: 0, y: top, width: 1240, height: y + height - top } });
  console.log(`Wrote ${PICTURE}.`);
} finally {
  await browser.close();
}
