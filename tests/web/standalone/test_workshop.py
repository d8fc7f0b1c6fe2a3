from playwright.sync_api import expect

from tests.web.support.screens import PHONE
from tests.web.support.workshop import downloaded, new_variant


def test_a_variant_is_made_shared_and_played_with_no_server(visit, server):
    ann, bo = visit(service_workers="block"), visit(**PHONE, service_workers="block")
    new_variant(ann, "territories", "Long reach", "Fights start sooner", range=310)
    expect(ann.find("preview-card").first).to_contain_text("310 mm")
    expect(ann.find("study-variant")).to_have_count(0)
    ann.find("print-variant").click()
    expect(ann.find("print-dialog")).to_contain_text("needs a Sagetable server")
    ann.find("close-dialog").click()
    ann.find("share-variant").click()
    link, file = ann.find("variant-link").input_value(), downloaded(ann, "download-variant")
    assert link.startswith(f"{server.url}/?page=variant/shared#variant=")
    ann.page.reload()
    expect(ann.find("variant-status")).to_have_text("Saved in this browser.")

    bo.page.goto(link)
    expect(bo.find("changed-rules")).to_have_text("Range: 310 mm.")
    bo.find("to-workshop").tap()
    bo.find("variant-file").set_input_files(file.path())
    expect(bo.find("variant-note")).to_have_value("Fights start sooner")
    bo.find("play-variant").tap()
    bo.submit_form()
    assert bo.await_turn()
    bo.find("how-to-play").tap()
    expect(bo.page.locator("dialog")).to_contain_text("Range: 310 mm.")
