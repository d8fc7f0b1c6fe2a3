import zipfile

from playwright.sync_api import expect

from tests.support.club import Member
from tests.support.tables import eventually
from tests.web.support.axe import expect_accessible
from tests.web.support.club import join_club

AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


def test_a_guests_game_follows_them_to_a_second_device_until_it_is_signed_out(
    phone, player, client
):
    phone.page.goto(phone.server.url)
    phone.sit_at("stones", ["me", "me"])
    join_club(phone, client)
    phone.find("to-account").click()
    expect(phone.find("this-device")).to_be_visible()
    expect_accessible(phone.page)
    phone.find("add-device").click()
    player.page.goto(phone.find("private-link").input_value())
    player.find("use-link").click()
    expect(player.find("own-name")).to_have_text("Ann")
    player.find("home").click()
    player.find("resume-game").click()
    assert player.await_turn()
    player.place()
    phone.find("close-dialog").click()
    phone.find("other-device", "sign-out").click()
    phone.find("confirm-yes").click()
    expect(player.find("notice-text")).to_have_text("You are watching.")


def test_a_recovery_code_leads_back_to_where_the_visitor_was(phone, player, client, server):
    ann = join_club(phone, client)
    phone.find("new-recovery-code").click()
    code = phone.find("recovery-code").inner_text()
    phone.find("kept").click()
    expect(phone.find("new-recovery-code")).to_have_count(0)
    event = Member(client, "Bo").do("POST", "/api/tournaments", name="Cup", game="stones")["id"]
    player.page.goto(f"{server.url}/tournament/{event}")
    player.find("to-sign-in").click()
    player.find("typed-code").fill(code[:-1])
    player.find("use-code").click()
    expect(player.find("by-code", "problem")).to_contain_text("has 19")
    player.find("typed-code").fill(code.lower())
    player.find("use-code").click()
    player.find("join-tournament").click()
    expect(player.find("standing")).to_contain_text(ann.name)


def test_a_passkey_signs_in_once_for_each_challenge_and_until_it_is_removed(player, server):
    page, url = player.page, server.url.replace("127.0.0.1", "localhost")
    session = page.context.new_cdp_session(page)
    session.send("WebAuthn.enable")
    session.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})

    def sign_out():
        player.find("sign-out").click()
        player.find("confirm-yes").click()
        expect(player.find("use-passkey")).to_be_visible()

    page.goto(f"{url}/club")
    player.find("your-name").fill("Ann")
    player.find("become-player").click()
    player.find("to-account").click()
    player.find("add-passkey").click()
    expect(player.find("passkey")).to_be_visible()
    sign_out()
    with page.expect_request("**/sign-in/passkey") as sent:
        player.find("use-passkey").click()
    expect(player.find("own-name")).to_have_text("Ann")
    headers = {"Origin": url, "Sagetable-Browser": "0" * 32}
    replayed = page.request.post(sent.value.url, data=sent.value.post_data_json, headers=headers)
    offer = page.request.post(f"{url}/page/sign-in/passkey-offer", headers=headers).json()
    answer = {**sent.value.post_data_json, "code": offer["code"]}
    forged = page.request.post(sent.value.url, data=answer, headers=headers)
    assert (replayed.status, forged.status) == (403, 403)
    player.find("to-account").click()
    player.find("remove-passkey").click()
    expect(player.find("passkey")).to_have_count(0)
    sign_out()
    player.find("use-passkey").click()
    expect(player.find("problem").first).to_contain_text("removed")


def test_renaming_hiding_exporting_and_deleting(phone, client):
    ann = join_club(phone, client)
    ann.beat(Member(client, "Bo"))
    phone.find("to-account").click()
    phone.find("your-name").fill("Anna")
    phone.find("rename").click()
    phone.find("public").uncheck()
    eventually(
        lambda: [client.get(ann.path).json()[key] for key in ("name", "public")] == ["Anna", False]
    )
    with phone.page.expect_download() as download:
        phone.find("export-games").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        assert len(archive.namelist()) == 2
    phone.find("delete-player").click()
    phone.find("confirm-yes").click()
    expect(phone.find("become-player")).to_be_visible()
    assert client.get(ann.path).status_code == 404
