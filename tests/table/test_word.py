from scripted import play, seen, table_of

from suasion import pass_time
from suasion.npcs.graph.word import credence
from suasion.table.scenes.word import note_word


def friends(**ann):
    return table_of(
        {"name": "Ann", "intimacies": [{"toward": "Bo", "virtue": "compassion"}], **ann},
        {"name": "Bo", "intimacies": [{"toward": "Cy", "virtue": "compassion"}]},
        "Cy",
        {"name": "Rook", "influence": 3},
    )


def test_a_broken_promise_undoes_more_than_a_kept_one_and_taints_claims_but_not_threats():
    table = friends()
    before = {k: credence(table.world, "Ann", "Rook", k) for k in ("promise", "claim", "threat")}
    note_word(table, "Rook", ["Ann"], "promise", True)
    assert credence(table.world, "Ann", "Rook", "promise") > before["promise"]
    note_word(table, "Rook", ["Ann"], "promise", False)
    assert credence(table.world, "Ann", "Rook", "promise") < before["promise"]
    assert credence(table.world, "Ann", "Rook", "claim") < before["claim"]
    assert credence(table.world, "Ann", "Rook", "threat") == before["threat"]


def test_a_friend_is_believed_more_and_the_threats_of_the_powerful_are():
    world = friends().world
    assert credence(world, "Ann", "Bo", "claim") > credence(world, "Ann", "Cy", "claim")
    assert credence(world, "Ann", "Rook", "threat") > credence(world, "Ann", "Cy", "threat")


def test_friends_hear_overnight_believe_it_less_and_do_not_pass_it_on():
    table = friends()
    note_word(table, "Rook", ["Ann"], "promise", False)
    for _ in range(3):
        play(table, pass_time, "day")
    ann, bo, cy = (credence(table.world, who, "Rook", "promise") for who in ("Ann", "Bo", "Cy"))
    assert ann < bo < cy == 0.6
    assert seen(table, "Bo") == "Ann warns Bo not to count on Rook's promises."
    assert seen(table, "Rook") == ""


def test_a_players_character_tells_nobody_unbidden():
    table = friends(pc=True)
    note_word(table, "Rook", ["Ann"], "claim", False)
    play(table, pass_time, "day")
    assert credence(table.world, "Bo", "Rook", "claim") == 0.85
