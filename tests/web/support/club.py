"""A club's players in the browser."""

from playwright.sync_api import expect

from tests.support.club import Member


def browser_of(player):
    return {"Sagetable-Browser": player.page.context.cookies()[0]["value"]}


def member_in(player, client, name="Ann"):
    """Make a browser that has been to the site a player, through the API, which is quicker."""
    return Member(client, name, browser_of(player))


def join_club(player, client, name="Ann"):
    player.page.goto(f"{player.server.url}/club")
    player.find("your-name").fill(name)
    player.find("become-player").click()
    expect(player.find("own-name")).to_have_text(name)
    return member_in(player, client, name)


def table_id(player):
    player.page.wait_for_url("**/t/*")
    return player.page.url.rpartition("/")[2]


def to_declarations(host, guest):
    """Both seats of a Territories game in which the guest is the first to declare."""
    while True:
        seats = (table := host.host(game="territories")), guest.join(table)
        while (seen := table.read())["view"]["phase"] != "declarations":
            seats[seen["to_act"][0]].play()
        if seen["to_act"] == [1]:
            return seats
