import GERMAN from '../../src/assets/lang/de.json' with { type: 'json' };
import CHINESE from '../../src/assets/lang/zh-Hans.json' with { type: 'json' };
import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';

test.use({ locale: 'de-AT', reducedMotion: 'reduce' });

test('the browser’s language is taken up from a folder, by the worker too, and no other is loaded', async ({
  player,
  page,
  site,
}) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(...(request.url().match(/(?<=\/lang\.)[\w-]+/) ?? [])));
  await player.open('normal/c3-NE-b2', site.file);
  await expect(player.find('html')).toHaveAttribute('lang', 'de');
  await expect(player.wind('E')).toHaveText('O');
  await player.press(GERMAN['common.hint']);
  await expect(player.find('.note[data-tone=hint]')).toContainText(/\b(?:der|die|das|ein|eine|Wind)\b/i);
  await expect(player.find('.note')).not.toContainText(/\bthe\b/i);
  expect([...new Set(loaded)]).toEqual(['de']);
});

test('a choice takes effect at once, in a game open in another tab too, and is remembered', async ({
  player,
  page,
  context,
  site,
}) => {
  const other = new Player(await context.newPage(), site);
  await other.open('normal/c3-NE');
  await player.open();
  await player.press(GERMAN['menu.settings']);
  await player.choose('简体中文');
  await expect(player.find('dialog h2')).toHaveText(CHINESE['menu.settings']);
  await expect(other.button(CHINESE['meadow.undo'])).toBeVisible();
  await expect(other.find('.note')).not.toContainText(/[a-z]{3}/);
  await other.expectMoves(['c3', 'NE']);
  await page.keyboard.press('Escape');
  await expect(player.find('.menu button:focus')).toHaveCount(1);
  await player.reload();
  await expect(player.find('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(player.button(CHINESE['menu.today'])).toBeVisible();
});

test('a language that cannot be loaded leaves the game in English', async ({ page, site }) => {
  await page.route('**/lang.*', (route) => route.abort());
  await page.goto(site.game);
  await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-GB');
});

test('a choice stays chosen while its language loads', async ({ player, page }) => {
  await player.open();
  await page.route('**/lang.*', () => undefined);
  await player.press(GERMAN['menu.settings']);
  await player.choose('Français');
  await expect(page.getByRole('radio', { name: 'Français' })).toBeChecked();
});
