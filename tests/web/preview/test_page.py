import pytest
from selenium.webdriver import Keys

from tests.browser import ABSENT, chromium, until
from tests.projects import edit

pytestmark = pytest.mark.skipif(bool(ABSENT), reason=ABSENT)
RECIPES = "content/jeu/recipes.yaml"
R2 = """document.querySelector('[data-card$="/R2"]')"""
SHOWN = "[...document.querySelectorAll('article:not([hidden]) h3 b')].map((name) => name.textContent).join()"


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def page(browser, serve):
    server = serve()
    browser.get(server.url)
    until(browser, "document.querySelector('.clean') && document.querySelector('article img')")
    yield browser
    loaded = browser.execute_script("return performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert all(name.startswith(server.url) for name in loaded)
    assert [entry for entry in browser.get_log("browser") if entry["source"] != "network"] == []
    browser.get("about:blank")


def search(page, words):
    page.find_element("id", "search").send_keys(words)


def test_only_the_faces_in_view_are_drawn_and_a_search_brings_others(page):
    assert page.execute_script(f"return {R2}.querySelector('img')") is None
    search(page, "ETE tartine")
    until(page, f"{SHOWN} === 'R2'")
    until(page, f"{R2}.querySelectorAll('img')[1]?.naturalWidth")
    assert [image.get_attribute("alt") for image in page.find_elements("css selector", '[data-card$="/R2"] img')] == [
        "R2 · Front",
        "R2 · Back",
    ]
    page.find_element("css selector", '[data-card$="/R2"] button').click()
    until(page, "document.querySelector('dialog[open] img')?.naturalWidth > 500")
    # No scroll bar of the page behind lies over it.
    assert page.execute_script("return document.documentElement.clientWidth === innerWidth")


def test_it_follows_saves_and_keeps_the_picture_through_an_error(page):
    search(page, "R2")
    first = until(page, f"{R2}.querySelector('img')?.src")
    edit(RECIPES, "Soleil en pot", "Plein soleil")
    second = until(page, f"{R2}.querySelector('img').src !== arguments[0] && {R2}.querySelector('img').src", first)
    edit(RECIPES, "Plein soleil", "Soleil " * 40)
    assert "does not fit" in until(page, f"{R2}.querySelector('.problems').textContent")
    assert page.execute_script(f"return {R2}.querySelector('img').src") == second
    page.find_element("id", "language").click()
    until(page, f"{R2}.textContent.includes('dernière image correcte') && document.documentElement.lang === 'fr'")


def test_a_users_text_stays_text(page):
    markup = "<img src=x onerror=alert(1)><script>x</script>"
    edit(RECIPES, "id: R2", f'id: "{markup}"\n    front: "{markup}"')
    edit("content/jeu/game.yaml", "title: Confitures", 'title: "<i>Pots</i>"')
    until(page, "document.querySelector('nav h2').textContent === '<i>Pots</i>'")
    page.find_element("id", "troubled").click()
    until(page, f"{SHOWN} === arguments[0]", markup)
    assert markup in page.find_element("css selector", "article.error .problems").text
    assert page.find_elements("css selector", "body script, img[src=x], i") == []


def test_the_enlarged_view_zooms_turns_and_shows_an_error_without_losing_the_focus(page):
    search(page, "R2")
    until(page, f"{R2}.querySelector('button')").send_keys(Keys.ENTER)
    lens = page.find_element("id", "lens")
    whole = until(page, "document.querySelector('#lens img').naturalWidth")
    lens.send_keys(Keys.ARROW_RIGHT, "+", "+", "+")
    until(page, "document.querySelector('#lens img').naturalWidth >= 3.9 * arguments[0]", whole)
    assert page.execute_script("return arguments[0].scrollTop", lens) > 0
    edit(RECIPES, "Soleil en pot", "Soleil " * 40)
    assert "does not fit" in until(page, "document.querySelector('dialog .problems').textContent")
    assert page.find_element("id", "zoomed").text.split("\n") == ["R2 · Back", "last good picture"]
    lens.send_keys(Keys.ESCAPE)
    until(page, "document.activeElement.firstChild?.alt === 'R2 · Back'")
    edit(RECIPES, "Soleil " * 40, "Plein soleil")
    until(page, f"document.querySelector('.clean') && !{R2}.classList.contains('stale')")
    assert page.execute_script("return document.activeElement.firstChild.alt") == "R2 · Back"


def test_a_search_keeps_the_card_being_edited_and_the_count_leads_to_an_error(page):
    search(page, "recipes.yaml")
    until(page, f"{SHOWN} === ''")
    page.find_element("id", "search").clear()
    search(page, "soleil en pot")
    until(page, f"{SHOWN} === 'R2'")
    edit(RECIPES, "Soleil en pot", "Lune " * 60)
    until(
        page,
        "document.querySelector('button.pill.error') && !document.querySelector('#status').textContent.includes('…')",
    )
    assert page.execute_script(f"return {SHOWN}") == "R2"
    page.find_element("css selector", "nav button:last-child").click()
    page.find_element("css selector", "button.pill.error").click()
    until(page, f"document.activeElement === {R2} && {R2}.offsetHeight")


def test_a_narrow_menu_keeps_the_games_names(page):
    page.set_window_size(600, 800)
    assert page.find_element("css selector", "nav h2").is_displayed()
    page.set_window_size(1440, 1000)
