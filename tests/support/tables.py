"""A table as an HTTP client sees it."""

import time


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Seated:
    """One caller at one table."""

    def __init__(self, client, table_id, token):
        self.client = client
        self.id = table_id
        self.token = token
        self.path = f"/api/tables/{table_id}"

    @classmethod
    def create(cls, client, seats, game="stones", headers=None, **body):
        made = client.post(
            "/api/tables", json={"game": game, "seats": seats, **body}, headers=headers
        )
        assert made.status_code == 201, made.text
        return cls(client, made.json()["id"], made.json()["token"])

    def as_token(self, token):
        return Seated(self.client, self.id, token)

    def join(self, name):
        return self.as_token(
            self.client.post(f"{self.path}/join", json={"name": name}).json()["token"]
        )

    def read(self):
        response = self.client.get(self.path, headers=bearer(self.token))
        assert response.status_code == 200, response.text
        return response.json()

    def send(self, prompt_id, action):
        body = {"prompt": prompt_id, "action": action}
        return self.client.post(f"{self.path}/actions", json=body, headers=bearer(self.token))

    def play(self, action=None):
        """Answer the open prompt, by default with its first action."""
        prompt = self.read()["prompts"][0]
        response = self.send(prompt["id"], action or prompt["actions"][0])
        assert response.status_code == 200, response.text
        return response.json()

    def wait_until(self, condition):
        for _ in range(6000):
            table = self.read()
            if condition(table):
                return table
            time.sleep(0.02)
        raise AssertionError(f"The table is stuck: {table}")

    def play_to_the_end(self):
        while not (table := self.wait_until(lambda t: t["prompts"] or t["over"]))["over"]:
            self.play()
        return table

    def record(self):
        return self.client.get(f"{self.path}/record").text
