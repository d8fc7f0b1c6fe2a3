"""A club, assembled."""

import time

from sagetable.service.club.accounts import Accounts
from sagetable.service.club.lobby import Lobby
from sagetable.service.club.membership import Membership
from sagetable.service.club.plans import Plans
from sagetable.service.club.profiles import Profiles
from sagetable.service.club.store import ClubStore
from sagetable.service.club.tournaments import Tournaments
from sagetable.service.table_service import TableService, TimeSource


class Club:
    def __init__(self, store: ClubStore, tables: TableService, now: TimeSource = time.time) -> None:
        self.store = store
        self.accounts = Accounts(store, now)
        self.profiles = Profiles(store)
        self.lobby = Lobby(store, self.accounts, now)
        self.tournaments = Tournaments(store, tables, now)
        self.plans = Plans(store, tables, now)
        self.membership = Membership(store, tables, self.tournaments, now)
