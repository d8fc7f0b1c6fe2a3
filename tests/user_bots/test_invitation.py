import pytest

from sagetable.user_bots.invitation import read_invitation

ID = "a-B_" * 5 + "cd"


@pytest.mark.parametrize(
    ("link", "site", "token"),
    [
        (f"http://localhost:7243/t/{ID}", "http://localhost:7243", None),
        (f" HTTPS://Games.Example/t/{ID}/?from=chat\n", "https://games.example", None),
        (f"http://[::1]:80/t/{ID}#seat=ab12", "http://[::1]:80", "ab12"),
    ],
)
def test_a_link_is_read(link, site, token):
    assert read_invitation(link) == (site, ID, token)


@pytest.mark.parametrize(
    "link",
    [
        "",
        ID,
        "http://localhost:7243/",
        f"http://localhost/t/{ID[:-1]}",
        f"http://localhost/r/{ID}",
        f"http://localhost:99999/t/{ID}",
        f"http://[::1/t/{ID}",
        f"http://a..b/t/{ID}",
        f"file:///t/{ID}",
    ],
)
def test_anything_else_is_refused(link):
    with pytest.raises(ValueError, match="not a link to a table"):
        read_invitation(link)
