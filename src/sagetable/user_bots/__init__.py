"""Users' own bots at tables: in the terminal, at their own server, and at someone else's.

- `bot_process`: runs a `module:name` bot in a process of its own. Start here.
- `invitation`, `table_client`: a table on a server, reached by its link.
- `remote_player`: plays a seat there, for `sagetable join`.
"""
