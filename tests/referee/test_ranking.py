from pipeline.referee.season.ranking import Appearance, Roster, rank

WON, LOST = Appearance(True, {}), Appearance(False, {})


def test_between_equal_wins_fewer_games_come_first():
    standings = rank([{"Ana": WON, "Bob": LOST}, {"Ana": LOST, "Zoé": WON}])
    assert [(each.rank, each.name) for each in standings] == [(1, "Zoé"), (2, "Ana"), (3, "Bob")]


def test_two_spellings_in_one_game_are_two_players_from_then_on():
    roster = Roster()
    roster.season_names(["Zoé"])
    assert roster.season_names(["zoe"]) == {"zoe": "Zoé"}
    assert roster.season_names(["Zoe", "Zoé"]) == {"Zoe": "Zoe", "Zoé": "Zoé"}
    assert roster.season_names(["Zoe"]) == {"Zoe": "Zoe"}
