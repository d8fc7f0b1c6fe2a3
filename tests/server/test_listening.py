import httpx2
import pytest

from sagetable.server import listening
from tests.support.tables import Seated


def test_a_busy_usual_port_gives_way_to_another(monkeypatch):
    with listening.listen("127.0.0.1", 0) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(listening, "USUAL_PORT", port)
        with listening.listen("127.0.0.1", None) as other:
            assert other.getsockname()[1] != port
        with pytest.raises(OSError, match="in use"):
            listening.listen("127.0.0.1", port)


def test_a_killed_server_loses_no_move_and_its_bots_carry_on(server):
    with httpx2.Client(base_url=server.url, trust_env=False) as client:
        ann = Seated.create(client, ["me", "adept"], options={"colours": 1, "dice": "entered"})
        ann.play("113")
        ann.play("5d")
        server.kill()
        server.start()
        table = ann.wait_until(lambda table: table["prompts"])
        assert table["view"]["board"]["5d"] == 0
        assert table["step"] > 2
