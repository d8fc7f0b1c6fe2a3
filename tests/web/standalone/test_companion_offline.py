from tests.web.support.companion import enter, expect_out, start
from tests.web.support.offline import await_stored


def test_the_companion_needs_no_network(phone, server):
    phone.page.goto(server.url)
    await_stored(phone.page)
    server.is_down = True
    phone.page.goto(f"{server.url}/?page=companion/territories")
    start(phone, "Ann", "Bo")
    enter(phone, "throw-off p2", "try", "p1.fire", "attack", "p2.wind", "nobody", "yes", "apply")
    phone.page.reload()
    expect_out(phone, "p2.wind")
