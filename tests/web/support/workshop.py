"""A designer in the workshop."""

from playwright.sync_api import expect


def new_variant(player, game, name, note="", **options):
    player.page.goto(f"{player.server.url}/")
    player.find("workshop").click()
    player.find(f"new-{game}").click()
    player.find("variant-name").fill(name)
    player.find("variant-note").fill(note)
    set_rules(player, **options)


def set_rules(player, **options):
    sections = player.page.locator("house-rules details")
    sections.evaluate_all("all => all.forEach(section => section.open = true)")
    for name, value in options.items():
        player.find(f"option-{name}").fill(str(value))
        expect(player.find("changed-rules")).to_contain_text(str(value))


def run_study(player, question, margin="5"):
    player.find("study-variant").click()
    player.find(f"question-{question}").check()
    player.find("study-margin").select_option(margin)
    player.find("run-study").click()


def await_verdict(player):
    expect(player.find("verdict")).to_be_visible(timeout=240_000)
    expect(player.find("study-count")).to_be_hidden()


def downloaded(player, test_id):
    with player.page.expect_download() as download:
        player.find(test_id).click()
    return download.value
