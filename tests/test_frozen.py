from dataclasses import field, replace

from battle_assistant.frozen import frozen


@frozen
class Shot:
    hits: int
    remark: str = field(default="", compare=False, repr=False)


@frozen
class Volley(Shot):
    pass


@frozen(eq=False, kw_only=True)
class Machine:
    name: str


def test_frozen_ones_are_equal_by_their_class_and_their_compared_fields():
    assert len({Shot(1), Shot(1, "lucky"), Shot(2), Volley(1)}) == 3
    assert Shot(1) != Volley(1)
    assert Machine(name="Ram") != Machine(name="Ram")


def test_a_frozen_one_is_copied_and_shown_as_a_dataclass_is():
    assert repr(replace(Shot(1, "lucky"), hits=3)) == "Shot(hits=3)"
